// A solver as data: a test, the steps of its base case, and the steps of its recursive case.
import { SOURCE, SPARE, TARGET } from './names.js';
import { numberOf, NUMBERINGS, ownRank, SIZES } from './numbering.js';

/** A test compares the number of disks in the call with a constant. */
export const BASES = {
  'one, else': { layout: 'else', usual: ['==', 1], other: ['<=', 1], moves: true },
  'one, return': { layout: 'return', usual: ['==', 1], other: ['<', 2], moves: true },
  zero: { layout: 'return', usual: ['==', 0], other: ['<', 1] },
  guard: { layout: 'guard', usual: ['>', 0], other: ['>=', 1] },
  'call for one': { layout: 'else', usual: ['==', 1], other: ['<=', 1], moves: true },
};

const MIRRORED = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '==': '==', '!=': '!=' };

export function testOf([operator, disks], style) {
  const size = SIZES[style.size];
  return `n ${size.sign < 0 ? MIRRORED[operator] : operator} ${sizeFor(disks, style)}`;
}

/** The size argument for a fixed number of disks. */
export const sizeFor = (disks, style) => numberOf({ constant: disks }, SIZES[style.size]);

/** The size argument for `more` disks than the caller has. */
export const sizeBy = (more, style) =>
  numberOf(ownRank(SIZES[style.size], more), SIZES[style.size]);

/** Undefined where a move does not say which disk it takes. */
export function labelOf(rank, { labels, effect, storage }) {
  if (labels === 'unnamed' || (effect === 'stored' && storage !== 'positions')) return undefined;
  return numberOf(rank, NUMBERINGS[labels]);
}

export function planOf(style) {
  const { layout, moves, [style.comparison]: test } = BASES[style.base];
  const call = (part, pegs, size = sizeBy(-1, style)) => ({ type: 'call', part, pegs, size });
  const move = (part, rank) => ({
    type: 'move',
    part,
    pegs: [SOURCE, TARGET],
    rank,
    disk: labelOf(rank, style),
  });
  const own = ownRank(SIZES[style.size]);
  return {
    layout,
    test: { code: testOf(test, style) },
    base: [
      ...(moves ? [move('base', style.baseDisk === 'literal' ? { constant: 1 } : own)] : []),
      ...(layout === 'return' ? [{ type: 'return', part: 'base' }] : []),
    ],
    recursive: [
      call('clear', [SOURCE, TARGET, SPARE]),
      style.base === 'call for one'
        ? call('largest', [SOURCE, SPARE, TARGET], sizeFor(1, style))
        : move('largest', own),
      call('rebuild', [SPARE, SOURCE, TARGET]),
    ],
  };
}

/** The calls that the main program makes. `pegs` gives the peg that has each role. */
export function runsOf({ disks, goal, again }) {
  const first = { disks, pegs: goal === 'third' ? [0, 1, 2] : [0, 2, 1] };
  const second = {
    'same size': first,
    'other size': { ...first, disks: disks === 3 ? 2 : 3 },
    'to count': { ...first, isCounted: true },
    back: { disks, pegs: first.pegs.toReversed() },
  }[again];
  return second ? [first, second] : [first];
}
