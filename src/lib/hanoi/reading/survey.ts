import { Column, Fields } from './columns';
import { FormCounts } from './form-counts';
import type { MoveCursor } from './move-cursor';
import { PegNames } from './peg-names';
import type { Summary, Unread } from './types';
import { Spacing } from './runs';

/** What has to be known of all the moves before any one of them can be read. */
export interface Survey {
  readonly kind: 'surveyed';
  readonly summary: Summary;
  readonly names: PegNames;
  readonly fields: Fields;
  readonly spacing: Spacing;
}

export function survey(move: MoveCursor, given?: readonly string[]): Survey | Unread {
  const { stretch } = move;
  const names = new PegNames(given);
  const counts = new FormCounts();
  const columns = new Map<string, Column>();
  const spacing = new Spacing();
  let line = 0;

  while (move.advance()) {
    const { form } = move;
    const from = names.pegOf(form.from, move);
    const to = names.pegOf(form.to, move);
    if (typeof from === 'string' || typeof to === 'string') {
      const name = String(typeof from === 'string' ? from : to);
      const pegs = names.inOrder();
      return { kind: 'unclear', reason: 'extra-peg', name, pegs, ...stretch.quote() };
    }
    // A spare may be the only mention of the third peg.
    if (form.spare) names.pegOf(form.spare, move);
    for (const { key, index } of form.loose) {
      let column = columns.get(key);
      if (!column) columns.set(key, (column = new Column()));
      column.add(move.number(index), move);
    }
    counts.add(move);
    if (move.index === 0) spacing.addOuter(move.gap);
    else spacing.addBetween(move.gap, stretch.line - line);
    line = stretch.line;
  }
  spacing.addOuter(move.gap);

  const fields = new Fields(columns, move.index + 1);
  const summary = {
    pegs: names.inOrder(),
    shapes: counts.shapes(fields.byKey),
    allShapes: counts.complete,
    leftOut: move.leftOut,
    leftOutCount: move.leftOutCount,
  };
  return { kind: 'surveyed', summary, names, fields, spacing };
}
