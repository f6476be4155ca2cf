import { bisectRight } from 'd3';
import { textOfBytes } from './values';

/** No piece ends inside a character of UTF-8. */
const PIECE = /[^]{1,200}[\x80-\xbf]{0,3}/g;
const INSIDE_A_CHARACTER = /^[\x80-\xbf]/;
const MOST_BYTES_A_CHARACTER = 4;

/** A text as the recording has it, so that a change costs only the pieces that it touches. */
export class TextPieces {
  private readonly starts: number[] = [];
  private length = 0;

  constructor(
    private readonly slice: (from: number, to: number) => string,
    private readonly isBytes: boolean,
  ) {}

  /** Turns a change that has been made to the characters into one to the pieces. */
  splice(index: number, removed: number, added: string): [number, number, string[]] {
    const { starts, isBytes } = this;
    const isAppended = index === this.length && !(isBytes && INSIDE_A_CHARACTER.test(added));
    const first = isAppended
      ? starts.length
      : Math.max(bisectRight(starts, index - MOST_BYTES_A_CHARACTER) - 1, 0);
    const end =
      removed === added.length
        ? bisectRight(starts, index + removed + MOST_BYTES_A_CHARACTER)
        : starts.length;
    this.length += added.length - removed;

    let start = starts[first] ?? index;
    const text = isAppended ? added : this.slice(start, starts[end] ?? this.length);
    const pieces = text.match(PIECE) ?? [];
    const later = starts.splice(first).slice(end - first);
    for (const piece of pieces) {
      starts.push(start);
      start += piece.length;
    }
    for (const unmoved of later) starts.push(unmoved);
    return [first, end - first, isBytes ? pieces.map(textOfBytes) : pieces];
  }
}
