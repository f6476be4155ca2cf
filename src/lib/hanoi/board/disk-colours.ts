export interface DiskColour {
  readonly fill: string;
  readonly ink: string;
}

const DARK_INK = '#1b2130';
const LIGHT_INK = '#ffffff';

/** Neighbours differ in lightness as well as hue, so they stay apart for colour-blind eyes. */
const COLOURS: readonly [DiskColour, ...DiskColour[]] = [
  { fill: '#f7bd3b', ink: DARK_INK },
  { fill: '#f0794a', ink: DARK_INK },
  { fill: '#c93668', ink: LIGHT_INK },
  { fill: '#6d3bb0', ink: LIGHT_INK },
  { fill: '#5ab6ea', ink: DARK_INK },
  { fill: '#00775f', ink: LIGHT_INK },
  { fill: '#b3cf55', ink: DARK_INK },
  { fill: '#86573a', ink: LIGHT_INK },
];

/** A disk keeps its colour whatever the size of the tower. */
export const colourOf = (disk: number): DiskColour =>
  COLOURS[(disk - 1) % COLOURS.length] ?? COLOURS[0];
