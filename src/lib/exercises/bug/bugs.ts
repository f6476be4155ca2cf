import { lineNumber, type Line } from '$lib/hanoi/listings/listing';
import { BASE, callOf, CLASSIC, CLEAR, LARGEST, moveOf, REBUILD, type Plan } from '$lib/hanoi/plan';
import type { BugName } from '../settings';
import type { ExerciseWords } from '../words';

export interface PlantedBug {
  readonly name: keyof ExerciseWords['practice']['bug']['faults'];
  readonly plan: Plan;
  /** The part whose line is wrong, or next to the gap. */
  readonly part: string;
  /** For something missing: the line on the gap's other side, counted from that one. */
  readonly across?: 1 | -1;
}

const withBody = (...body: Plan['body']): Plan => ({ base: BASE, body });

export const PLANTED_BUGS: Record<BugName, readonly PlantedBug[]> = {
  swapped: [
    {
      name: 'clearToTarget',
      plan: withBody(callOf('clear', ['source', 'spare', 'target']), LARGEST, REBUILD),
      part: 'clear',
    },
    {
      name: 'rebuildFromSource',
      plan: withBody(CLEAR, LARGEST, callOf('rebuild', ['source', 'spare', 'target'])),
      part: 'rebuild',
    },
  ],
  'wrong-peg': [
    {
      name: 'largestToSpare',
      plan: withBody(CLEAR, moveOf('largest', 'source', 'spare'), REBUILD),
      part: 'largest',
    },
    { name: 'baseToSpare', plan: { ...CLASSIC, base: { ...BASE, to: 'spare' } }, part: 'base' },
  ],
  'missing-call': [
    { name: 'noRebuild', plan: withBody(CLEAR, LARGEST), part: 'largest', across: 1 },
    { name: 'noClear', plan: withBody(LARGEST, REBUILD), part: 'largest', across: -1 },
  ],
  'no-base': [{ name: 'noBase', plan: { body: CLASSIC.body }, part: 'clear', across: -1 }],
  shuttle: [
    {
      name: 'shuttle',
      plan: withBody(CLEAR, LARGEST, callOf('back', ['spare', 'target', 'source'])),
      part: 'back',
    },
  ],
};

/** `index` counts from 0. */
export function isBuggyLine(
  { part, across }: PlantedBug,
  lines: readonly Line[],
  index: number,
): boolean {
  const offset = index + 1 - lineNumber(lines, part);
  return offset === 0 || offset === across;
}
