import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Occurrence, Recording } from '$lib/recording/recording';
import { Snapshot } from '$lib/recording/snapshot';
import { mapInSlices } from '$lib/recording/yield-to-browser';
import { greatest, sort } from 'd3';

import { during } from '$lib/recording/calls';
import type { Job } from '../job';
import type { FoundMoves, Labelling } from '../program-move';
import { carriesIn, type Carries } from './carries';
import { assignmentsDuring, outerFrames, placesAround } from './places';
import { namesOf, orderByName } from './store-names';
import { storesIn, whereaboutsIn, type Store } from './stores';

/** The moves that a program made on pegs of its own. */
export interface KeptMoves extends FoundMoves {
  /** How many disks stood on the peg that the first move left. */
  readonly tower: number;
  /** What the program calls its disks, from the smallest. */
  readonly labels: readonly string[];
  /** Where a disk was lost or copied, after which no move can be followed. */
  readonly broken: Occurrence | undefined;
}

/** Every store is tried on this many changes, and only the best on all of them. */
const TRIAL = 60;

/** The disks from the top. The top is the end that the program uses, whatever the labels say. */
function towerOf({ start, carries }: Carries): readonly string[] {
  const tower = start[carries[0]?.from ?? 0] ?? [];
  const [taken, put] = (['taken', 'put'] as const).map(
    (way) => carries.find((carry) => carry[way])?.[way],
  );
  const isAgreed = taken !== 'middle' && (put ?? taken) === taken;
  const isFirst = isAgreed ? taken === 'first' : Number(tower[0]) < Number(tower.at(-1));
  return isFirst ? tower : tower.toReversed();
}

function labellingOf(tower: readonly string[], { kind }: Store): Labelling | undefined {
  const [smallest = 1, largest = 1] = [tower[0], tower.at(-1)].map(Number);
  if (kind === 'heights' || kind === 'whereabouts' || isNaN(smallest)) return undefined;
  if (tower.every((item, index) => Number(item) === index + 1)) return undefined;
  return smallest > largest ? 'from-largest' : smallest === 0 ? 'from-zero' : 'sizes';
}

/** The program's own moves between two times, in whichever store shows the most. */
export async function movesKept(
  recording: Recording,
  call: RecordedCall,
  span: Pick<RecordedCall, 'start' | 'end'>,
  job?: Job,
): Promise<KeptMoves | undefined> {
  const { start } = span;
  const frames = outerFrames(job ? call.caller : call);
  const changes = during(recording.changes, span);
  const assigned = assignmentsDuring(frames, span).flatMap(({ times }) => times);
  const times = sort([...changes.map(({ time }) => time), ...assigned]);
  if (times.length === 0) return undefined;

  const places = placesAround(call, frames, start);
  const stores = [
    ...storesIn(places, recording, start),
    ...whereaboutsIn(places, job?.keys ?? [], recording, [
      start,
      ...times.slice(0, TRIAL),
      ...times.slice(-1),
    ]),
  ];
  const tried: [Store, Carries][] = [];
  for (const store of stores) {
    const trial = await carriesIn(store, start, times.slice(0, TRIAL));
    if (trial && (trial.carries.length > 0 || trial.brokenAt)) tried.push([store, trial]);
  }
  // Heights alone would hide a wrong disk in the arrays beside them.
  const hasArrays = tried.some(([{ kind }]) => kind === 'array');
  const best = greatest(
    tried.filter(([{ kind }]) => kind !== 'heights' || !hasArrays),
    ([, { carries }]) => carries.length,
  );
  const found = best?.[1].carries.length && (await carriesIn(best[0], start, times));
  if (!best || !found) return undefined;

  const [store] = best;
  const tower = towerOf(found);
  const implied = store.kind === 'whereabouts' ? 'from' : 'disk';
  const own = await mapInSlices(
    found.carries,
    ({ time, item, from, to }) =>
      ({
        disk: item ? tower.indexOf(item) + 1 : undefined,
        from,
        to,
        made: recording.occurrenceAt(time),
        implied,
      }) as const,
  );

  const snapshot = new Snapshot(recording, start);
  const order = job ? (orderByName(store, job, snapshot) ?? job.orderFor(own)) : [0, 1, 2];
  const isPushed = ({ time, call: { name } }: Occurrence): boolean =>
    /^push/i.test(name) ||
    changes.some((change) => change.time === time && change.removed.length !== change.added.length);
  return {
    via: 'data',
    moves: await mapInSlices(own, (move) => ({
      ...move,
      from: order[move.from] ?? 0,
      to: order[move.to] ?? 0,
    })),
    names: namesOf([store, ...tried.map(([other]) => other)], order, job, snapshot),
    labelling: labellingOf(tower, store),
    isBetween: !own[0] || !isPushed(own[0].made),
    tower: store.kind === 'whereabouts' ? 0 : tower.length,
    labels: tower,
    broken: found.brokenAt === undefined ? undefined : recording.occurrenceAt(found.brokenAt),
  };
}
