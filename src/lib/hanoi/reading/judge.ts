import { breachOf, type Attempt, type Breach } from '$lib/hanoi/rules';
import { solver as classic } from '$lib/hanoi/solvers/classic';
import { solver as fourPegs } from '$lib/hanoi/solvers/four-pegs';
import { MAX_DISKS, startOf } from '$lib/hanoi/tower';
import { totalMoves, type Peg, type Pegs } from '$lib/trace/run';
import type { Reading } from './read';

/** What is left out is inferred from the moves. */
export interface Puzzle {
  disks?: number;
  from?: Peg;
  to?: Peg;
}

export interface Judgement {
  verdict: 'solved' | 'illegal' | 'unfinished';
  disks: number;
  from: Peg;
  /** The target that was asked for, or else the peg that a solution ends on. */
  to: Peg | undefined;
  /** How many are listed, legal or not. */
  moves: number;
  /** The first illegal move, from 1. */
  move?: number;
  breach?: Breach;
  minimal: boolean;
  /** The length of the shortest solution. */
  fewest: bigint;
  /** The disk of each legal move. */
  movedDisks: Uint8Array;
  /** After the last legal move. */
  pegs: Pegs;
  /** The peg that holds every disk after the last legal move, if one does. */
  towerOn: Peg | undefined;
  startInferred: boolean;
}

/** The highest disk named, or where moves name none, how deep the start peg is drawn down. */
function disksOf(moves: readonly Attempt[], start: Peg): number {
  let [highest, drawn, deepest, unnamed] = [1, 0, 0, false];
  for (const { disk, from, to } of moves) {
    if (disk === undefined) unnamed = true;
    else if (disk <= MAX_DISKS) highest = Math.max(highest, disk);
    if (from === start) deepest = Math.max(deepest, ++drawn);
    if (to === start) drawn--;
  }
  return Math.min(Math.max(highest, unnamed ? deepest : 0), MAX_DISKS);
}

const fewestMoves = (n: number, pegCount: number): bigint =>
  totalMoves((pegCount > 3 ? fourPegs : classic).solve({ n, source: 0, target: pegCount - 1 }));

export function judge(moves: readonly Attempt[], pegCount: number, puzzle: Puzzle = {}): Judgement {
  const from = puzzle.from ?? moves[0]?.from ?? 0;
  const disks = puzzle.disks ?? disksOf(moves, from);
  const pegs = startOf({ n: disks, source: from, target: from }, pegCount);
  const movedDisks = new Uint8Array(moves.length);
  let legal = 0;
  let breach: Breach | undefined;
  for (const move of moves) {
    breach = breachOf(pegs, move);
    if (breach) break;
    const disk = pegs[move.from]?.pop() ?? 0;
    pegs[move.to]?.push(disk);
    movedDisks[legal++] = disk;
  }

  const holder = pegs.findIndex((stack) => stack.length === disks);
  const towerOn = disks > 0 && holder >= 0 ? holder : undefined;
  const arrived = towerOn !== undefined && towerOn !== from && towerOn === (puzzle.to ?? towerOn);
  const solved = !breach && (arrived || disks === 0);
  const fewest = fewestMoves(disks, pegCount);
  return {
    verdict: breach ? 'illegal' : solved ? 'solved' : 'unfinished',
    disks,
    from,
    to: puzzle.to ?? (solved ? towerOn : undefined),
    moves: moves.length,
    ...(breach && { move: legal + 1, breach }),
    minimal: solved && BigInt(moves.length) === fewest,
    fewest,
    movedDisks: movedDisks.subarray(0, legal),
    pegs,
    towerOn,
    startInferred: puzzle.from === undefined,
  };
}

/** The deciding run is the first that fails, or else the last. */
export function judgeRuns(
  reading: Reading,
  puzzle?: Puzzle,
): { all: Judgement[]; deciding: number } {
  const all = reading.runs.map((moves) => judge(moves, reading.pegs.length, puzzle));
  const failed = all.findIndex(({ verdict }) => verdict !== 'solved');
  return { all, deciding: failed < 0 ? all.length - 1 : failed };
}
