import type { Solver } from '$lib/hanoi/solver';
import { MAX_DISKS } from '$lib/hanoi/tower';
import type { Steppable } from '$lib/player/keys';
import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import * as parsePuzzle from '$lib/hanoi/settings/parsers';
import * as parse from '$lib/settings/parsers';
import { namedIn, Reader } from '$lib/settings/read';
import { readSettings, type SolverSettings } from '$lib/hanoi/settings';
import type { Written } from '$lib/settings/schema';
import { max } from '$lib/trace/bigint';
import type { HanoiWords } from '$lib/hanoi/words';
import { DEFAULT_VERSUS } from './links';
import { readShared, SHARED_NAMES, sideSettings } from './shared-settings';

const FIXED = { steps: 'moves', panels: 'pegs' };

const solverNamed = (solver?: string): Solver => readSettings({ solver }).settings.solver;

/** Two players that make their moves at the same rate, so the shorter solution finishes first. */
export class Race implements Steppable {
  readonly sides: readonly [SolverPlayback, SolverPlayback];
  /** Kept apart from the sides' own settings, since a solver may have no use for some of it. */
  private shared: Written;
  /** Unset while the address is read, which is no change. */
  private readonly onchange?: () => void;

  constructor(query: URLSearchParams, lang: string, onchange: () => void) {
    const written = namedIn(query, [...SHARED_NAMES, 'solver', 'versus', 'move']);
    const reader = new Reader(written);
    const left = reader.read('solver', parsePuzzle.solver) ?? solverNamed();
    const right = reader.read('versus', parsePuzzle.solver) ?? solverNamed(DEFAULT_VERSUS);
    const { shared, problems } = readShared(written, [left, right]);
    this.shared = { disks: '4', ...shared };

    const options = { lang, onchange: () => this.onchange?.() };
    this.sides = [
      new SolverPlayback(this.writtenFor(left), options),
      new SolverPlayback(this.writtenFor(right), options),
    ];
    this.seek(reader.read('move', parse.whole(this.totalMoves)) ?? 0n);
    this.stop();
    this.sides[0].refused = [...reader.problems, ...problems];
    this.onchange = onchange;
  }

  get words(): HanoiWords {
    return this.sides[0].words;
  }

  get settings(): SolverSettings {
    return this.sides[0].settings;
  }

  get playing(): boolean {
    return this.sides.some((side) => side.playing);
  }

  /** The moves that the longer run has made. */
  get moves(): bigint {
    return max(this.sides[0].moment.effects, this.sides[1].moment.effects);
  }

  get totalMoves(): bigint {
    return max(this.sides[0].run.size.effects, this.sides[1].run.size.effects);
  }

  get finished(): boolean {
    return this.sides.every(hasFinished);
  }

  /** The query that opens this very view. */
  get written(): Written & { versus: string } {
    const [left, right] = this.sides;
    return {
      solver: left.settings.solver.name,
      versus: right.settings.solver.name,
      ...this.shared,
      ...(this.moves > 0n && { move: `${this.moves}` }),
    };
  }

  /** A side that has made its last move is shown done, as play leaves it. */
  seek(move: bigint): void {
    for (const side of this.sides) {
      side.seek(move);
      if (hasFinished(side)) side.end();
    }
  }

  step(): void {
    this.seek(this.moves + 1n);
  }

  back(): void {
    this.seek(this.moves - 1n);
  }

  restart(): void {
    this.seek(0n);
  }

  end(): void {
    this.seek(this.totalMoves);
  }

  toggle(): void {
    // Seeking pauses both sides at the same move.
    if (this.playing) return this.seek(this.moves);
    if (this.finished) this.restart();
    for (const side of this.sides) if (!hasFinished(side)) side.play();
  }

  stop(): void {
    for (const side of this.sides) side.stop();
  }

  resize(by: number): void {
    const disks = this.settings.disks + by;
    if (disks >= 0 && disks <= MAX_DISKS) this.choose({ disks: `${disks}` });
  }

  choose(changes: Written): void {
    const { shared, problems } = readShared({ ...this.shared, ...changes }, this.solvers);
    // A typing slip changes nothing.
    if (problems.length === 0) {
      this.shared = shared;
      for (const side of this.sides) side.configure(this.writtenFor(side.settings.solver));
      if (!this.playing) this.seek(this.moves);
    }
    this.sides[0].refused = problems;
  }

  chooseSolver(index: number, name: string): void {
    const solvers = this.solvers.with(index, solverNamed(name));
    this.shared = readShared(this.shared, solvers).shared;
    solvers.forEach((solver, side) => this.sides[side]?.open(this.writtenFor(solver)));
    this.restart();
    this.sides[0].refused = [];
  }

  private get solvers(): Solver[] {
    return this.sides.map(({ settings }) => settings.solver);
  }

  private writtenFor(solver: Solver): Written {
    return { ...sideSettings(solver, this.shared), ...FIXED };
  }
}

export const hasFinished = ({ moment, run }: SolverPlayback): boolean =>
  moment.effects === run.size.effects;
