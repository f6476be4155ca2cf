import { Column, Fields } from './columns';
import { isUndecided, labelsOf } from './disk-labels';
import { FormCounts } from './form-counts';
import type { MoveCursor } from './move-cursor';
import { PegNames } from './peg-names';
import type { Alternative, Quote, ReadOptions, Summary, Unread } from './types';
import { Spacing } from './runs';

/** What has to be known of all the moves before any one of them can be read. */
export interface Survey {
  readonly kind: 'surveyed';
  readonly summary: Summary;
  readonly names: PegNames;
  readonly fields: Fields;
  readonly spacing: Spacing;
  readonly alternatives: Alternative[];
}

export function survey(move: MoveCursor, options: ReadOptions): Survey | Unread {
  const { stretch } = move;
  const names = new PegNames(options.pegs);
  const counts = new FormCounts();
  const columns = new Map<string, Column>();
  const spacing = new Spacing();
  let line = 0;
  /** The first bare pair with two more numbers, which is a move only if both mean something. */
  let row: { quote: Quote; keys: string[] } | undefined;
  function note(key: string, index: number): void {
    let column = columns.get(key);
    if (!column) columns.set(key, (column = new Column()));
    column.add(move.number(index), move.index);
  }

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
    if (form.disk !== undefined) note('disk', form.disk);
    for (const { key, index } of form.loose) note(key, index);
    if (
      form.loose.length > 1 &&
      !row &&
      (form.from.index !== undefined || stretch.kind.lines === 1)
    ) {
      const bare = /bare|wordy/.test(stretch.kind.traits.evidence);
      if (bare) row = { quote: stretch.quote(), keys: form.loose.map(({ key }) => key) };
    }
    counts.add(move);
    if (move.index === 0) spacing.addOuter(move.gap);
    else spacing.addBetween(move.gap, stretch.line - line);
    line = stretch.line;
  }
  spacing.addOuter(move.gap);

  const fields = new Fields(columns, move.index + 1);
  if (row?.keys.some((key) => !fields.byKey.has(key))) {
    return { kind: 'unclear', reason: 'numbers', ...row.quote };
  }
  const [key = ''] = fields.disks;
  const disks = columns.get(key);
  const labels = options.labels ?? (disks ? labelsOf(disks, move.index + 1) : 'from-1');
  const alternatives: Alternative[] = [];
  if (disks && !options.labels) {
    const taken = { labels };
    if (isUndecided(disks))
      alternatives.push({ taken, other: { labels: 'largest-first' }, even: true });
    // Numbers may be no disks if nothing calls them so, and labels on only some moves show too little.
    const unsure = (key !== 'disk' && !disks.surelyDisks) || disks.count <= move.index;
    if (unsure) alternatives.push({ taken, other: { labels: 'none' } });
  }
  const summary = {
    labels,
    pegs: names.inOrder(),
    shapes: counts.shapes(fields.byKey),
    allShapes: counts.complete,
    leftOut: move.leftOut,
    leftOutCount: move.leftOutCount,
  };
  return { kind: 'surveyed', summary, names, fields, spacing, alternatives };
}
