import { exact } from '$lib/ui/numbers';

export const en = {
  strokes: (drawn: number, all: number): string =>
    `Strokes drawn: ${exact(drawn)} of ${exact(all)}.`,
  filled: (drawn: number, all: number): string =>
    `Dots and filled shapes: ${exact(drawn)} of ${exact(all)}.`,
  part: (first: number, last: number): string =>
    first === last
      ? `This call draws stroke ${exact(first)}.`
      : `This call draws strokes ${exact(first)} to ${exact(last)}.`,
  turtle: (x: number, y: number, heading: number): string =>
    `The turtle is at (${x}, ${y}), facing ${heading}° anticlockwise from east.`,
  drew: (strokes: number): string =>
    `It drew ${exact(strokes)} ${strokes === 1 ? 'stroke' : 'strokes'}.`,
};
