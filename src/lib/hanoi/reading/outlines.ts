import { formOf, type Form } from './form';
import { LineKinds, type LineKind } from './kinds';
import type { Numbers } from './numbers';
import type { Pattern } from './pattern';
import type { ShapeReader } from './shape';
import type { Tokenizer } from './tokens';

/** A move's place in a masked line, with how many numbers come before each of its ends. */
export interface PlacedForm {
  readonly form: Form;
  readonly start: number;
  readonly numbersAhead: number;
  readonly end: number;
  readonly numbersBefore: number;
}

/** A shape without its tokens, which would take ten times the memory. */
export interface LineOutline {
  readonly mask: string;
  readonly partial: boolean;
  readonly kind: LineKind;
  readonly moves: readonly PlacedForm[];
}

/** A window's last moves may be cut short, so the next window reads them again. */
const UNSURE = 2;
const MAX_CACHED_BYTES = 16_000_000;
/** Roughly what each takes in memory, besides its text. */
const BYTES = { outline: 300, move: 80, form: 800 };

/** Works out each different masked line once, for as long as there is room to remember it. */
export class Outlines {
  readonly kinds = new LineKinds();
  /** Whether there have been too many different lines to remember. */
  overflowed = false;
  private readonly byHash = new Map<number, LineOutline>();
  private readonly forms = new Map<string, Form>();
  private bytes = 0;

  constructor(
    private readonly tokenize: Tokenizer,
    private readonly readShape: ShapeReader,
  ) {}

  find(numbers: Numbers, partial: boolean): LineOutline | undefined {
    const outline = this.byHash.get(numbers.hash);
    return outline?.partial === partial && numbers.masksTo(outline.mask) ? outline : undefined;
  }

  add(mask: string, hash: number, partial: boolean): LineOutline {
    if (this.bytes > MAX_CACHED_BYTES) {
      this.byHash.clear();
      this.forms.clear();
      this.bytes = 0;
      this.overflowed = true;
    }
    // A window may end in the middle of a word.
    const read = this.readShape(this.tokenize(mask).slice(0, partial ? -1 : undefined), partial);
    const sure = partial
      ? read.moves.slice(0, Math.max(read.moves.length - UNSURE, 1))
      : read.moves;
    const kind = this.kinds.kindOf({ ...read, moves: sure }, mask);
    const outline = { mask, partial, kind, moves: sure.map((move) => this.placed(move)) };
    this.byHash.set(hash, outline);
    this.bytes += BYTES.outline + 2 * mask.length + BYTES.move * sure.length;
    return outline;
  }

  private placed(pattern: Pattern): PlacedForm {
    const made = formOf(pattern);
    let form = this.forms.get(made.key);
    if (!form) {
      this.forms.set(made.key, (form = made));
      this.bytes += BYTES.form + 8 * made.key.length;
    }
    const [{ start, index } = pattern.from] = pattern.tokens;
    const { end, numbersBefore } = pattern;
    return { form, start, numbersAhead: index, end, numbersBefore };
  }
}
