import type { Occurrence } from '$lib/recording/recording';
import { mapInSlices } from '$lib/recording/yield-to-browser';
import { judge } from '../reading/judge';
import { during } from '$lib/recording/calls';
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
  /** The same evidence, with another meaning of the parameter that gives the size. */
  withSizes?(sizes: Sizes): Promise<JobMoves>;
}

type Told = ToldMoves & Pick<FoundMoves, 'via' | 'isBetween'>;

async function toldBy(
  job: Job,
  kept: KeptMoves | undefined,
  doubts: Doubts,
): Promise<Told | undefined> {
  const { recording, first } = job;
  const printed = await movesTold(during(recording.prints, first), job, doubts);
  const yields = during(recording.yields, first).length > 0;
  for (const { via, pieces, isBetween } of await collectionsOf(job)) {
    if (printed && via !== 'returned' && !yields) break;
    const told = await movesTold(pieces, job, doubts);
    // What is added to the pegs themselves is no list of moves.
    if (
      !told ||
      (via === 'collected' && kept && !(solves(kept) && kept.moves.length === told.moves.length))
    )
      continue;
    if (told.moves.length !== printed?.moves.length) return { ...told, via, isBetween };
    if (!yields) break;
    // What takes a generator's values prints them while it waits. The generator answers for them.
    const moves = told.moves.map((move, index) => ({
      ...move,
      made: { ...(printed.moves[index] ?? move).made, line: move.made.line },
    }));
    return { ...told, moves, via: 'printed' };
  }
  return printed && { ...printed, via: 'printed' };
}

/** Turns the numbers that the moves were told with into disks. */
async function numbered(
  told: Told,
  job: Job,
  { sizes, kept }: Pick<JobMoves, 'sizes' | 'kept'>,
  doubts: Doubts,
): Promise<FoundMoves> {
  const sample = told.moves.slice(0, SAMPLE).filter(({ disk }) => disk !== undefined);
  if (sample.length === 0) return told;
  // It may tell the label of whichever disk it has just taken.
  const early = kept?.moves.slice(0, SAMPLE) ?? [];
  const taken = new Map(
    early
      .slice(0, judge(early, 3).movedDisks.length)
      .map(({ made, disk = 0 }) => [job.ownerOf(made.call), kept?.labels[disk - 1]]),
  );
  const compared = sample.filter(({ made }) => taken.has(job.ownerOf(made.call)));
  if (
    kept &&
    compared.length > 0 &&
    compared.every(({ made, disk }) => `${disk}` === taken.get(job.ownerOf(made.call)))
  ) {
    const implied = kept.moves[0]?.implied === 'disk' ? ('disk' as const) : undefined;
    const moves = await mapInSlices(told.moves, (move) => ({
      ...move,
      disk: kept.labels.indexOf(`${move.disk}`) + 1,
      implied,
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

/** Its moves read as a pasted list is, where they cannot be traced to its calls' arguments. */
async function untraced(job: Job, readPacked: ReadPacked): Promise<FoundMoves | undefined> {
  const printed = { via: 'printed', pieces: during(job.recording.prints, job.first) } as const;
  for (const { via, pieces } of [...(await collectionsOf(job)), printed]) {
    const listed = await movesListed(pieces, readPacked);
    if (listed.kind !== 'read' || listed.names.length !== 3) continue;
    const found = { via, ...onPegsOf(job, listed.names, listed.runs.flat()), isUntraced: true };
    const isOnItsPegs = via === 'collected' && found.names === job.keys;
    if (via === 'returned' || isOnItsPegs || (solves(found) && found.moves.length > 1))
      return found;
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

const solves = ({ moves }: Pick<FoundMoves, 'moves'>): boolean =>
  judge(moves, 3).verdict === 'solved';

/** What a solver says of its moves counts, where it is about the moves on its own pegs. */
function prefersKept(told: FoundMoves, kept: KeptMoves, job: Job, doubts: Doubts): boolean {
  const isAlongside = (a: Occurrence, b: Occurrence | undefined): boolean =>
    !!b && job.ownerOf(a.call) === job.ownerOf(b.call);
  const isInStep =
    told.moves.length === kept.moves.length &&
    told.moves.slice(0, 3).every(({ made }, index) => isAlongside(made, kept.moves[index]?.made));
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
  async function withSizes(sizes: Sizes | undefined): Promise<JobMoves> {
    const said = told && (await numbered(told, job, { sizes, kept }, doubts));
    const found = said && kept && prefersKept(said, kept, job, doubts) ? kept : (said ?? kept);
    return { found: found && inTimeOrder(found, job), sizes, kept, withSizes };
  }
  // A memo hands back many moves that no call is seen to make.
  const mayLack = told ? told.via === 'returned' && !solves(told) : !kept;
  const listed = mayLack ? await untraced(job, readPacked) : undefined;
  if (!listed || listed.moves.length <= (told?.moves.length ?? 0)) return withSizes(sizes);
  return { found: listed, sizes: sizesAlone(job, listed, doubts), kept };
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
