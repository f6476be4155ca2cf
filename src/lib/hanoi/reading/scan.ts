import type { LineKind } from './kinds';
import { Numbers } from './numbers';
import type { LineOutline, Outlines } from './outlines';
import type { Quote, TextSource } from './types';
import { detached, masked, plainText, shown, withWholeCodes } from './text';

/** A long line is read this much at a time, so that its parts repeat as short lines do. */
const WINDOW = 400;
/** The longest line that is read whole, and the longest line end. */
const LOOKAHEAD = 2 * WINDOW + 3;
/** A text stream on Windows makes \r\r\n of \r\n. */
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/y;
const [LF, CR] = [0x0a, 0x0d];
const endsLine = (code: number): boolean =>
  code <= CR ? code === LF || code === CR : code === 0x2028 || code === 0x2029;

/** Shorter stretches are quick to work out again. */
const BLOCK = 16;

/**
 * Remembers the kind of a stretch that holds no move, in one byte for the block of text where it
 * begins. Text that never repeats is slow to work out, and this spares the later passes.
 */
export class Moveless {
  private readonly outlines: LineOutline[] = [];
  private readonly blocks: Uint8Array;

  constructor(maxLength: number) {
    this.blocks = new Uint8Array(Math.ceil(maxLength / BLOCK));
  }

  get(block: number): LineOutline | undefined {
    const place = this.blocks[block];
    return place ? this.outlines[place - 1] : undefined;
  }

  set(block: number, outline: LineOutline): void {
    const place = this.outlines.findIndex(({ kind }) => kind === outline.kind) + 1;
    this.blocks[block] = place || this.outlines.push(outline);
  }
}

/**
 * Goes once through a text, holding only a chunk of it. It stops at each stretch that is not blank:
 * a line, or part of a long one.
 */
export class StretchCursor {
  /** These are the stretch's, once `advance` has returned true. */
  kind!: LineKind;
  moves: LineOutline['moves'] = [];
  line = 0;
  /** Whether more of its line follows. */
  partial = false;
  readonly numbers = new Numbers();

  /** Where the part that is held begins in the whole text. Other places are in that part. */
  offset = 0;
  private text = '';
  private plain = '';
  private start = 0;
  private stop = 0;
  private next = 0;
  private lastBlock = -1;
  private chunks: Iterator<string, void> | undefined;

  constructor(
    source: TextSource,
    private readonly outlines: Outlines,
    private readonly moveless: Moveless,
  ) {
    this.chunks = withWholeCodes(source.chunks());
  }

  advance(): boolean {
    for (;;) {
      while (this.chunks && this.next + LOOKAHEAD >= this.plain.length) this.readChunk();
      if (this.next >= this.plain.length) return false;
      if (!this.partial) this.line++;
      this.findEnd();
      if (this.stop === this.start) continue;
      const { kind, moves } = this.outline();
      this.kind = kind;
      this.moves = moves;
      if (this.partial) {
        const last = moves.at(-1);
        // A window with no move may still end with the beginning of one.
        this.stop = this.next = last
          ? this.numbers.offsetOf(last.end, last.numbersBefore)
          : this.start + WINDOW / 2;
      }
      if (kind.traits.evidence !== 'blank') return true;
    }
  }

  quote(): Quote {
    return { line: this.line, text: shown(detached(this.text.slice(this.start, this.stop))) };
  }

  excerpt(start: number, stop: number): string {
    return shown(detached(this.plain.slice(start, stop)));
  }

  private readChunk(): void {
    const chunk = this.chunks?.next().value;
    if (chunk === undefined) this.chunks = undefined;
    else {
      // Joining gives one flat string, which is quicker to read than a sum of two.
      this.text = [this.text.slice(this.next), chunk].join('');
      this.plain = [this.plain.slice(this.next), plainText(chunk)].join('');
      this.offset += this.next;
      this.next = 0;
    }
  }

  private findEnd(): void {
    const { plain, next: start } = this;
    const limit = Math.min(start + 2 * WINDOW + 1, plain.length);
    let end = start;
    while (end < limit && !endsLine(plain.charCodeAt(end))) end++;
    this.start = start;
    this.partial = end - start > 2 * WINDOW;
    this.stop = this.partial ? start + WINDOW : end;
    this.next = end + 1;
    if (end < limit && plain.charCodeAt(end) === CR) {
      LINE_END.lastIndex = end;
      if (LINE_END.test(plain)) this.next = LINE_END.lastIndex;
    }
  }

  private outline(): LineOutline {
    const { plain, start, stop, partial, numbers, outlines, moveless } = this;
    const block = Math.floor((this.offset + start) / BLOCK);
    const ownsBlock = stop - start >= BLOCK && block !== this.lastBlock;
    if (ownsBlock) this.lastBlock = block;
    const remembered = ownsBlock && moveless.get(block);
    if (remembered) return remembered;
    numbers.load(plain, start, stop);
    const found = outlines.find(numbers, partial);
    if (found) return found;
    const outline = outlines.add(detached(masked(plain.slice(start, stop))), numbers.hash, partial);
    if (ownsBlock && outline.moves.length === 0) moveless.set(block, outline);
    return outline;
  }
}
