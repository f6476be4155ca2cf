import type { Scene } from '$lib/player/board/data-board';
import type { Path } from '$lib/player/board/shapes';
import type { Mark } from '$lib/recording/recorded-drawing';
import { median } from 'd3';
import { chunksOf, type Chunk, type Period } from './chunks';
import type { Ink, Layer } from './layers';
import { isThin } from './marks';
import { BLACK, mixed, type Palette } from './palette';
import type { Projection } from './projection';

const MIN_CHUNK = 200;
const CHUNKS = 50;
/** How much of its colour a mark keeps, in percent. */
const STRENGTH = { floor: 52, promised: 55, faint: 19 };

type Look = Omit<Path, 'kind' | 'key' | 'd'>;

function pathOf(chunk: Chunk, period: Period, look: Look): Path | [] {
  const piece = chunk.during(period);
  if (!piece) return [];
  return { kind: 'path', ...look, d: piece.d, key: piece.key + (look.isTraced ? ' new' : '') };
}

/** A thin pen's width in the panel. Short strokes get a finer one, so that they do not run together. */
function thinWidthFor(strokes: readonly Mark[], { zoom, scale }: Projection): number {
  const length = median(strokes, ({ points: [x1 = 0, y1 = 0, x2 = 0, y2 = 0] }) =>
    Math.hypot((x2 - x1) * scale[0], (y2 - y1) * scale[1]),
  );
  return Math.max(0.7, Math.min(2, ((length || Infinity) * zoom) / 4));
}

/** The marks that share the screen, as paths in a panel of one size. */
export class Figure {
  private readonly inked: readonly { ink: Ink; chunk: Chunk }[];
  /** The same marks, whatever their ink, for showing what is still to come. */
  private readonly outlines: readonly Chunk[];
  private readonly thin: number;
  private readonly hasFills: boolean;

  constructor(
    marks: readonly Mark[],
    layers: readonly Layer[],
    readonly projection: Projection,
  ) {
    const size = Math.max(MIN_CHUNK, Math.ceil(marks.length / CHUNKS));
    this.inked = layers.flatMap(({ ink, marks: own }) =>
      chunksOf('ink', own, size, projection).map((chunk) => ({ ink, chunk })),
    );
    this.outlines = chunksOf('outline', marks, size, projection);
    this.thin = thinWidthFor(
      marks.filter(({ kind }) => kind === 'stroke'),
      projection,
    );
    this.hasFills = marks.some(({ kind }) => kind === 'fill');
  }

  paths(scene: Scene, palette: Palette): Path[] {
    const [drawn, coming] = [this.drawn(scene, palette), this.coming(scene, palette)];
    // A fill would hide what is to be drawn on it.
    return this.hasFills ? [...drawn, ...coming] : [...coming, ...drawn];
  }

  private drawn({ stack, now, before, bundle }: Scene, palette: Palette): Path[] {
    const isInCall = stack.length > 1;
    const begun = Math.min(stack.at(-1)?.start ?? 0, now.time);
    const earlier = Math.min(before.time, now.time);
    return this.inked.flatMap(({ ink, chunk }) => {
      const colour = palette.ink(ink.colour);
      const isFilled = ink.kind !== 'stroke';
      const width = isThin(ink) ? this.thin : Math.max(this.thin, ink.width * this.projection.zoom);
      const faded = mixed(colour, STRENGTH.floor, palette.paper);
      const floor: Look = { tone: 'floor', colour: faded, isFilled, width };
      const bold = isInCall && !this.hasFills ? Math.max(width, 1.5 * this.thin) : width;
      const own: Look = { tone: 'own', colour, isFilled, width: bold };
      // New strokes take the accent only in a plain black figure, and not once it is finished.
      const isMarked =
        !isFilled && !this.hasFills && ink.colour === BLACK && (isInCall || bundle !== undefined);
      const isTraced = !isFilled;
      const fresh: Look = {
        ...own,
        tone: 'changed',
        isTraced,
        colour: isMarked ? palette.accent : colour,
      };
      return [
        pathOf(chunk, [0, Math.min(begun, earlier)], floor),
        pathOf(chunk, [earlier, begun], { ...floor, isTraced }),
        pathOf(chunk, [begun, earlier], own),
        pathOf(chunk, [Math.max(begun, earlier), now.time], fresh),
      ].flat();
    });
  }

  /** What the current call has yet to draw is tinted, since that is the piece that it was handed. */
  private coming({ stack, now, before }: Scene, palette: Palette): Path[] {
    const end = Math.max(now.time, stack.length > 1 ? (stack.at(-1)?.end ?? 0) : 0);
    const ground = this.hasFills ? 'transparent' : palette.paper;
    const faint: Look = {
      tone: 'faint',
      colour: mixed(palette.contrast, STRENGTH.faint, ground),
      width: 0.75 * this.thin,
    };
    const promised: Look = {
      tone: 'accent',
      colour: mixed(palette.accent, STRENGTH.promised, ground),
      width: this.thin,
    };
    // New strokes are traced over their faint selves.
    const traced = this.hasFills ? now.time : before.time;
    return [
      ...this.outlines.flatMap((chunk) => pathOf(chunk, [traced, now.time], faint)),
      ...this.outlines.flatMap((chunk) => pathOf(chunk, [end, Infinity], faint)),
      ...this.outlines.flatMap((chunk) => pathOf(chunk, [now.time, end], promised)),
    ];
  }
}
