import type { Shape, ShapeReader } from './shape';
import { masked, Numbers } from './text';
import type { Tokenizer } from './tokens';

/** A line, or part of a long one. */
export interface Stretch {
  readonly shape: Shape;
  readonly line: number;
  readonly start: number;
  readonly stop: number;
}

/** A long line is read this much at a time, so that its parts repeat as short lines do. */
const WINDOW = 400;
/** A window's last moves may be cut short, so the next window reads them again. */
const UNSURE = 2;
const MAX_CACHED = 50_000;

/** Gives every line that is not blank its shape. Each different shape is worked out once. */
export function scan(text: string, tokenize: Tokenizer, readShape: ShapeReader): Stretch[] {
  const [lines, windows] = [new Map<string, Shape>(), new Map<string, Shape>()];
  const numbers = new Numbers(text);
  const stretches: Stretch[] = [];

  function shapeOf(start: number, stop: number, partial: boolean): Shape {
    const cache = partial ? windows : lines;
    const key = masked(text.slice(start, stop));
    let shape = cache.get(key);
    if (!shape) {
      // A window may end in the middle of a word.
      shape = readShape(tokenize(key).slice(0, partial ? -1 : undefined), partial);
      if (partial && shape.moves.length > 1) {
        shape = { ...shape, moves: shape.moves.slice(0, Math.max(shape.moves.length - UNSURE, 1)) };
      }
      if (cache.size < MAX_CACHED) cache.set(key, shape);
    }
    return shape;
  }

  function add(shape: Shape, line: number, start: number, stop: number): void {
    if (shape.evidence !== 'blank') stretches.push({ shape, line, start, stop });
  }

  function addLine(line: number, first: number, stop: number): void {
    let start = first;
    while (stop - start > 2 * WINDOW) {
      const shape = shapeOf(start, start + WINDOW, true);
      const last = shape.moves.at(-1);
      // A window with no move may still end with the beginning of one.
      const end = last ? numbers.load(start, start + WINDOW).offsetOf(last) : start + WINDOW / 2;
      add(shape, line, start, end);
      start = end;
    }
    add(shapeOf(start, stop, false), line, start, stop);
  }

  // A text stream on Windows makes \r\r\n of \r\n.
  const lineEnd = /\r{0,2}\n|[\r\u2028\u2029]/g;
  for (let [line, start] = [1, 0]; start < text.length; line++) {
    const found = lineEnd.exec(text);
    addLine(line, start, found?.index ?? text.length);
    start = found ? lineEnd.lastIndex : text.length;
  }
  return stretches;
}
