import { hcl } from 'd3';

export const [BLACK, WHITE] = ['#000000', '#ffffff'];
/** Of 100. Anything darker is lost on a dark panel. */
const LEAST_LIGHTNESS = 52;

export const mixed = (colour: string, percent: number, other: string): string =>
  `color-mix(in srgb, ${colour} ${percent}%, ${other})`;

/** The colours to draw with on one background. White paper is the panel itself, whether light or dark. */
export class Palette {
  readonly paper: string;
  /** What stands out most from the paper. */
  readonly contrast: string;
  readonly accent: string;
  /** Whether the program has chosen a background. */
  readonly isPainted: boolean;
  private readonly inks = new Map([
    [BLACK, 'var(--text)'],
    [WHITE, 'var(--surface)'],
  ]);

  constructor(readonly background: string) {
    const isDark = hcl(background).l < LEAST_LIGHTNESS;
    this.isPainted = background !== WHITE;
    this.paper = this.isPainted ? background : 'var(--surface)';
    this.contrast = this.isPainted ? (isDark ? WHITE : BLACK) : 'var(--text)';
    this.accent = this.isPainted ? this.contrast : 'var(--accent)';
  }

  ink(colour: string): string {
    if (this.isPainted) return colour;
    let ink = this.inks.get(colour);
    if (!ink) {
      const { h, c, l } = hcl(colour);
      const lighter = hcl(h, c, LEAST_LIGHTNESS).formatHex();
      ink = l < LEAST_LIGHTNESS ? `light-dark(${colour}, ${lighter})` : colour;
      this.inks.set(colour, ink);
    }
    return ink;
  }
}
