import { breachOf, type Attempt, type Breach } from '$lib/hanoi/rules';
import { solver as classic } from '$lib/hanoi/solvers/classic';
import { solver as fourPegs } from '$lib/hanoi/solvers/four-pegs';
import { MAX_DISKS } from '$lib/hanoi/tower';
import { totalEffects } from '$lib/trace/run';
import type { Peg, Pegs } from '../tower';

/** What is left out is inferred from the moves. */
export interface PuzzleGiven {
  disks?: number;
  from?: Peg;
  to?: Peg;
}

export interface Outcome {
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
  /** After the last legal move. */
  pegs: Pegs;
  /** The peg that holds every disk after the last legal move, if one does. */
  towerOn: Peg | undefined;
  startInferred: boolean;
}

export interface Judgement extends Outcome {
  /** The disk of each legal move. */
  movedDisks: Uint8Array;
}

const FEWEST = { three: new Map<number, bigint>(), four: new Map<number, bigint>() };

function fewestMoves(n: number, pegCount: number): bigint {
  const [solver, known] = pegCount > 3 ? [fourPegs, FEWEST.four] : [classic, FEWEST.three];
  const fewest = known.get(n) ?? totalEffects(solver.solve({ n, source: 0, target: pegCount - 1 }));
  known.set(n, fewest);
  return fewest;
}

const TALLEST = Array.from({ length: MAX_DISKS }, (_, level) => MAX_DISKS - level);

/**
 * Judges moves as they come. Where the number of disks is inferred, it is known only at the end, so
 * they are played on the tallest tower. No legal move can touch the disks that turn out to be extra.
 */
export class RunJudge {
  private readonly pegs: Pegs;
  private readonly from: Peg;
  private moves = 0;
  private legal = 0;
  private illegal: Attempt | undefined;
  private highest: number;
  private unnamed = false;
  private drawn = 0;
  private deepest = 0;

  constructor(
    pegCount: number,
    private readonly puzzle: PuzzleGiven,
    first: (Attempt & { tower?: number }) | undefined,
  ) {
    this.highest = Math.min(first?.tower ?? 1, MAX_DISKS);
    this.from = puzzle.from ?? first?.from ?? 0;
    const tower = TALLEST.slice(MAX_DISKS - (puzzle.disks ?? MAX_DISKS));
    this.pegs = [0, 1, 2, 3].slice(0, pegCount).map((peg) => (peg === this.from ? tower : []));
  }

  /** Returns the disk that moves, or 0 from the first illegal move on. */
  play(move: Attempt): number {
    const { disk, from, to } = move;
    this.moves++;
    if (disk === undefined) this.unnamed = true;
    else if (disk <= MAX_DISKS && disk > this.highest) this.highest = disk;
    if (from === this.from && ++this.drawn > this.deepest) this.deepest = this.drawn;
    if (to === this.from) this.drawn--;

    if (!this.illegal && breachOf(this.pegs, move)) this.illegal = move;
    if (this.illegal) return 0;
    const moved = this.pegs[from]?.pop() ?? 0;
    this.pegs[to]?.push(moved);
    this.legal++;
    return moved;
  }

  outcome(): Outcome {
    const { puzzle, from, moves } = this;
    // The highest disk named, or where moves name none, how deep the start peg is drawn down.
    const inferred = Math.min(Math.max(this.highest, this.unnamed ? this.deepest : 0), MAX_DISKS);
    const disks = puzzle.disks ?? inferred;
    const extra = puzzle.disks === undefined ? MAX_DISKS - disks : 0;
    const pegs = this.pegs.map((stack, peg) => stack.slice(peg === from ? extra : 0));
    const breach = this.illegal && breachOf(pegs, this.illegal);

    const holder = pegs.findIndex((stack) => stack.length === disks);
    const towerOn = disks > 0 && holder >= 0 ? holder : undefined;
    const arrived = towerOn !== undefined && towerOn !== from && towerOn === (puzzle.to ?? towerOn);
    const solved = !breach && (arrived || disks === 0);
    const fewest = fewestMoves(disks, pegs.length);
    return {
      verdict: breach ? 'illegal' : solved ? 'solved' : 'unfinished',
      disks,
      from,
      to: puzzle.to ?? (solved ? towerOn : undefined),
      moves,
      move: breach && this.legal + 1,
      breach,
      minimal: solved && BigInt(moves) === fewest,
      fewest,
      pegs,
      towerOn,
      startInferred: puzzle.from === undefined,
    };
  }
}

export function judge(
  moves: readonly Attempt[],
  pegCount: number,
  puzzle: PuzzleGiven = {},
): Judgement {
  const runJudge = new RunJudge(pegCount, puzzle, moves[0]);
  const movedDisks = Uint8Array.from(moves, (move) => runJudge.play(move));
  const outcome = runJudge.outcome();
  return { ...outcome, movedDisks: movedDisks.subarray(0, (outcome.move ?? Infinity) - 1) };
}
