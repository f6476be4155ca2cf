import type { Occurrence } from '$lib/recording/recording';
import { mapInSlices } from '$lib/recording/yield-to-browser';
import { judge } from '../reading/judge';
import { during } from './calls';
import { movesKept, type KeptMoves } from './data/kept-moves';
import type { Doubts } from './doubts';
import type { Job } from './job';
import type { ReadPacked } from './packed-moves';
import type { FoundMoves, ProgramMove } from './program-move';
import { SAMPLE } from './signature';
import { sizesOf, type Sizes } from './size';
import { collectionsOf } from './text/collected';
import { diskLabels } from './text/labels';
import { movesListed } from './text/listed-moves';
import { movesTold, type ToldMoves } from './text/told-moves';

/** What one outermost call was seen to do. */
export interface JobMoves {
  /** Undefined if it shows no move that can be read. */
  readonly found: FoundMoves | undefined;
  readonly sizes: Sizes | undefined;
  /** On its own pegs, even where those are not the moves that count. */
  readonly kept: KeptMoves | undefined;
}

type Told = ToldMoves & Pick<FoundMoves, 'via'>;

async function toldBy(
  job: Job,
  kept: KeptMoves | undefined,
  doubts: Doubts,
): Promise<Told | undefined> {
  const { recording, first } = job;
  const printed = await movesTold(during(recording.prints, first), job, doubts);
  const collections = await collectionsOf(job);
  for (const { via, pieces } of collections) {
    if (printed && via !== 'returned') break;
    const told = await movesTold(pieces, job, doubts);
    // A solver that returns its moves is judged on them, unless it has printed the very same.
    const isSame = told?.moves.length === printed?.moves.length;
    // What is added to the pegs themselves is no list of moves.
    const isPegs = via === 'collected' && kept && kept.moves.length !== told?.moves.length;
    if (told && !isSame && !isPegs) return { ...told, via };
  }
  return printed && { ...printed, via: 'printed' };
}

/** Turns the numbers that the moves were told with into disks. */
async function numbered(
  told: Told,
  job: Job,
  { sizes, kept }: Omit<JobMoves, 'found'>,
  doubts: Doubts,
): Promise<FoundMoves> {
  const sample = told.moves.slice(0, SAMPLE).filter(({ disk }) => disk !== undefined);
  if (sample.length === 0) return told;
  // It tells the label of whichever disk it has just taken.
  const tellsItems =
    told.moves.length === kept?.moves.length &&
    told.moves.every(({ disk }, index) => `${disk}` === kept.items[index]);
  if (tellsItems) {
    const moves = told.moves.map((move, index) => ({
      ...move,
      disk: kept.moves[index]?.disk,
      implied: kept.moves[index]?.implied === 'disk' ? ('disk' as const) : undefined,
    }));
    return { ...told, moves, labelling: kept.labelling };
  }
  const labels = sample.map(({ disk = 0, site, made }) => {
    const owner = job.ownerOf(made.call);
    return { site, value: disk, size: sizes?.ofCall(owner) ?? owner.level };
  });
  const disks = sizes?.ofCall(job.first) ?? new Set(labels.map(({ value }) => value)).size;
  const { labelling, diskOf } = diskLabels(labels, disks, sizes, told.isCalledDisk, doubts);
  const moves = await mapInSlices(told.moves, (move) => ({
    ...move,
    disk: move.disk === undefined ? undefined : diskOf(move.disk),
  }));
  return { ...told, moves, labelling };
}

/** What it returns or collects, where the items cannot be traced to the calls that made them. */
async function untraced(job: Job, readPacked: ReadPacked): Promise<FoundMoves | undefined> {
  for (const { via, pieces } of await collectionsOf(job)) {
    const listed = await movesListed(pieces, readPacked);
    if (listed.kind !== 'read' || listed.names.length !== 3) continue;
    return { via, ...onPegsOf(job, listed.names, listed.runs.flat()), isUntraced: true };
  }
  return undefined;
}

/** Moves that were read by their own names for the pegs, in the order of a job's. */
export function onPegsOf(
  job: Job,
  names: readonly string[],
  moves: readonly ProgramMove[],
): Pick<FoundMoves, 'names' | 'moves'> {
  const order = names.map((name) =>
    job.keys.findIndex((key) => key.toLowerCase() === name.toLowerCase()),
  );
  if (order.includes(-1)) return { names, moves };
  return {
    names: job.keys,
    moves: moves.map((move) => ({ ...move, from: order[move.from] ?? 0, to: order[move.to] ?? 0 })),
  };
}

/** Moves that are returned in another order than they were worked out in are shown at the end. */
function inTimeOrder(found: FoundMoves, { first }: Job): FoundMoves {
  const { moves } = found;
  if (moves.every(({ made }, index) => made.time >= (moves[index - 1]?.made.time ?? 0)))
    return found;
  const made = { time: first.end - 0.5, call: first, line: first.lastLine };
  return { ...found, moves: moves.map((move) => ({ ...move, made })), isUntraced: true };
}

const solves = ({ moves }: FoundMoves): boolean => judge(moves, 3).verdict === 'solved';

/** What a solver says of its moves counts, where it is about the moves on its own pegs. */
function prefersKept(told: FoundMoves, kept: KeptMoves, job: Job, doubts: Doubts): boolean {
  const isAlongside = (a: Occurrence, b: Occurrence | undefined): boolean =>
    !!b && job.ownerOf(a.call) === job.ownerOf(b.call);
  const isInStep = told.moves
    .slice(0, 3)
    .every(({ made }, index) => isAlongside(made, kept.moves[index]?.made));
  if (solves(told) && solves(kept))
    return told.via !== 'printed' && told.moves.length === kept.moves.length;
  if (solves(told)) return !kept.broken && job.first.ending === 'returned' && doubts.ask('data');
  return solves(kept) && told.via === 'printed' && !isInStep && doubts.ask('data');
}

export async function movesOf(job: Job, doubts: Doubts, readPacked: ReadPacked): Promise<JobMoves> {
  const { recording, first } = job;
  const kept = await movesKept(recording, first, first, job);
  const told = await toldBy(job, kept, doubts);
  const movers = (told ?? kept)?.moves.slice(0, SAMPLE).map(({ made }) => job.ownerOf(made.call));
  const sizes = sizesOf(job, movers ?? [], kept?.tower, doubts);
  const said = told && (await numbered(told, job, { sizes, kept }, doubts));
  const found = said && kept && prefersKept(said, kept, job, doubts) ? kept : (said ?? kept);
  if (found) return { found: inTimeOrder(found, job), sizes, kept };

  const listed = await untraced(job, readPacked);
  return { found: listed, sizes: listed ? sizesAlone(job, listed, doubts) : sizes, kept };
}

/** With moves that belong to no call, only their number says how a parameter is meant. */
export function sizesAlone(
  job: Job,
  { moves }: Pick<FoundMoves, 'moves'>,
  doubts: Doubts,
): Sizes | undefined {
  const disks = Math.log2(moves.length + 1);
  return sizesOf(job, [], Number.isInteger(disks) ? disks : undefined, doubts);
}
