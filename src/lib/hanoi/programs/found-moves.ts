import type { Attempt } from '$lib/hanoi/rules';
import type { Peg } from '../tower';
import type { Action } from './actions';

/** A move, and the action that made it. */
export interface ProgramMove extends Attempt {
  readonly action: Action;
}

export interface FoundMoves {
  readonly via: 'printed' | 'lists' | 'gathered';
  readonly pegs: readonly string[];
  readonly runs: readonly (readonly ProgramMove[])[];
  readonly pegOfList?: ReadonlyMap<number, Peg>;
}
