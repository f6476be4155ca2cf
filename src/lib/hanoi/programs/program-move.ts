import type { Attempt } from '$lib/hanoi/rules';
import type { Occurrence } from '$lib/recording/recording';

/** A move, and where a program made it. */
export interface ProgramMove extends Attempt {
  readonly made: Occurrence;
  /** For a move that is told in pieces: the lines that give its source, its target and its disk. */
  readonly lines?: readonly (number | undefined)[];
  /** What its line does not choose. A pop takes whichever disk is on top. */
  readonly implied?: 'disk' | 'from';
}

/** How a program numbers its disks, where 1 is not the smallest. */
export type Labelling = 'from-zero' | 'from-largest' | 'sizes';

/** Some moves, from one source of evidence. */
export interface FoundMoves {
  readonly via: 'printed' | 'returned' | 'collected' | 'data';
  readonly moves: readonly ProgramMove[];
  /** What the moves call the pegs. */
  readonly names: readonly string[];
  readonly labelling?: Labelling;
  /** They were read as a pasted list is, so no call answers for any of them. */
  readonly isUntraced?: boolean;
  /** They take no position of their own, as docs/architecture.md explains. */
  readonly isBetween?: boolean;
}
