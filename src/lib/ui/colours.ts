export interface Colour {
  readonly fill: string;
  readonly ink: string;
}

const DARK_INK = '#1b2130';
const LIGHT_INK = '#ffffff';

/** Neighbours differ in lightness as well as hue, so they stay apart for colour-blind eyes. */
const COLOURS: readonly [Colour, ...Colour[]] = [
  { fill: '#f7bd3b', ink: DARK_INK },
  { fill: '#f0794a', ink: DARK_INK },
  { fill: '#c93668', ink: LIGHT_INK },
  { fill: '#6d3bb0', ink: LIGHT_INK },
  { fill: '#5ab6ea', ink: DARK_INK },
  { fill: '#00775f', ink: LIGHT_INK },
  { fill: '#b3cf55', ink: DARK_INK },
  { fill: '#86573a', ink: LIGHT_INK },
];

/** By a number from 1, so that a thing keeps its colour however many others there are. */
export const colourOf = (number: number): Colour =>
  COLOURS[(number - 1) % COLOURS.length] ?? COLOURS[0];
