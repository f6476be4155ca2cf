import type { Form } from './form';
import type { PlacedForm } from './outlines';
import type { Gap, Quote } from './types';
import type { StretchCursor } from './scan';
import type { Fate } from './select';

const MAX_LISTED = 50;

/** Goes once through the moves of a text whose kinds of line have their fates. */
export class MoveCursor {
  /** These are the move's, once `advance` has returned true. */
  form!: Form;
  index = -1;
  /** The gap before the move, and at the end the gap after the last. */
  gap: Gap | undefined;
  /** The first lines so far that are neither blank nor moves. */
  readonly leftOut: Quote[] = [];
  leftOutCount = 0;

  private placed!: PlacedForm;
  private place = 0;
  private lastLeftOut = 0;

  /** `odd` says which of three bare numbers is not a peg. */
  constructor(
    readonly stretch: StretchCursor,
    private readonly fates: readonly Fate[],
    private readonly odd?: number,
  ) {}

  advance(): boolean {
    this.gap = undefined;
    if (++this.place >= this.stretch.moves.length) {
      if (!this.findMoves()) return false;
      this.place = 0;
    }
    this.placed = this.stretch.moves[this.place] as PlacedForm;
    const { form } = this.placed;
    this.form = this.odd === undefined ? form : (form.triple?.[this.odd]?.form ?? form);
    this.index++;
    return true;
  }

  number(index: number): number {
    return this.stretch.numbers.values[this.placed.numbersAhead + index] ?? 0;
  }

  /** The offset in the whole text just after the move. */
  end(): number {
    const { stretch, placed } = this;
    return stretch.offset + stretch.numbers.offsetOf(placed.end, placed.numbersBefore);
  }

  example(): string {
    const { stretch, placed } = this;
    const start = stretch.numbers.offsetOf(placed.start, placed.numbersAhead);
    return stretch.excerpt(start, this.end() - stretch.offset);
  }

  private findMoves(): boolean {
    const { stretch } = this;
    while (stretch.advance()) {
      const fate = this.fates[stretch.kind.id];
      const { heading } = stretch.kind.traits;
      if (fate !== 'moves' || heading) {
        const gap = (this.gap ??= { lines: 0, headings: 0, routes: 0 });
        if (fate !== 'moves') gap.lines++;
        if (fate === 'heading' || fate === 'aside' || heading) gap.headings++;
        if (fate === 'heading' || heading === 'route') gap.routes++;
      }
      if (fate === 'moves') return true;
      if (stretch.line !== this.lastLeftOut && this.leftOutCount++ < MAX_LISTED) {
        this.leftOut.push(stretch.quote());
      }
      this.lastLeftOut = stretch.line;
    }
    return false;
  }
}
