import type { HanoiRun, Peg, Task } from './tower';
import type { Sources } from './listings/listing';
import type { Routes } from './rules';

export interface Solution extends HanoiRun {
  /** A recursive run with the very same moves, whose repeated calls make listing them fast. */
  readonly twin?: HanoiRun;
}

export interface Solver {
  readonly name: string;
  /** Its place in menus. */
  readonly rank: number;
  readonly pegCount: number;
  readonly recursive: boolean;
  readonly sources: Sources;
  /** Whether it can take a tower between these pegs. Absent when any two will do. */
  readonly takes?: (from: Peg, to: Peg) => boolean;
  /** The moves that its rules allow. Absent when a disk may go to any peg. */
  readonly routes?: Routes;
  solve(task: Task): Solution;
}
