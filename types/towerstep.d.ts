export interface TowerstepFrame {
  name: string;
  /** By parameter name, in the listing's order. Pegs are given by name. */
  args: Record<string, unknown>;
  /** In a recording: its variables now, parameters included, as plain JSON. */
  locals?: Record<string, unknown>;
}

export interface TowerstepBoard {
  kind: string;
  /** The variable on show, if the board shows one. */
  name: string | null;
  value: unknown;
  /** The current call's part of the value, if the board has parts. */
  part: unknown;
}

export interface TowerstepState {
  moves: bigint;
  totalMoves: bigint;
  /** The first call has returned. */
  done: boolean;
  sentence: string;
  /** Left to right, bottom disk first. Disk 1 is the smallest. */
  pegs: number[][];
  /** Outermost first. */
  stack: TowerstepFrame[];
  /** The line of code that is marked, from 1. */
  line: number | null;
  /** What a recording's program has printed so far. */
  output: string;
  board: TowerstepBoard | null;
}

/**
 * `<towerstep-player>`. Its attributes are the settings, and it fires `change`. Given a recording,
 * it fires `load` or `error`, and its methods do nothing until then.
 */
export interface TowerstepPlayer extends HTMLElement {
  /** A snapshot, up to date as soon as a method returns. */
  readonly state: TowerstepState;
  play(): void;
  pause(): void;
  step(): void;
  back(): void;
  /** "Don't care how": before a call, trusts it and takes it. Otherwise the same as `step()`. */
  stepOver(): void;
  /** Finishes the current call. */
  stepOut(): void;
  /**
   * Goes to just after a move, clamped to the run.
   * @throws RangeError if the value is no whole number.
   */
  seek(move: bigint | number | string): void;
}

/** The `detail` of the `complete` event that `<towerstep-exercise>` fires. */
export interface TowerstepCompletion {
  kind: 'play' | 'delegate' | 'predict' | 'bug' | 'challenge';
  /** From 0 to 1. */
  score: number;
}

declare global {
  interface HTMLElementTagNameMap {
    'towerstep-player': TowerstepPlayer;
  }
}
