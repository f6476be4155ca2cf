import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Snapshot } from '$lib/recording/snapshot';
import type { DataBoardKind } from '$lib/settings/schema';
import type { Size } from '$lib/ui/size';
import type { Shape } from './shapes';

/** One moment of a recording, as a board needs it. */
export interface Scene {
  /** The program's values now. */
  readonly now: Snapshot;
  /** As they were at the stop before this one, so that what changed can be marked. */
  readonly before: Snapshot;
  /** The calls that are waiting or running, outermost first. The last is the current one. */
  readonly stack: readonly RecordedCall[];
  /** The call that has just returned, whether it was open or taken as one step. */
  readonly returned: RecordedCall | undefined;
  /** For a call that was taken as one step: the label of its bundle. */
  readonly bundle: string | undefined;
  /** Whether a call is taken as one step, so that nothing inside it may be shown. */
  isTrusted(call: RecordedCall): boolean;
  readonly lang: string;
}

/** What the element's `state.board` gives. */
export interface BoardState {
  /** The program's own value, as plain JSON. */
  readonly value: unknown;
  /** The current call's part of it, or null. */
  readonly part: unknown;
}

/** A picture of one of a program's values. */
export interface DataBoard {
  stateAt(scene: Scene): BoardState;
  /** In the order of painting. Their number has a bound, however large the value is. */
  draw(scene: Scene, size: Size): Shape[];
  /** The picture in words, for a screen reader. */
  describe(scene: Scene): string;
  /**
   * What tells a call from its parent, to follow the function's name in the tree. Longest first, as
   * in `[5 2 8]` and `5…8`. Without any, the call is told by its arguments.
   */
  labelsOf?(call: RecordedCall): readonly string[] | undefined;
  /** How large a call's part is, for trusting all calls of a size. */
  sizeOf?(call: RecordedCall): number | undefined;
  /** A sentence on what a finished call has changed, such as "Two items changed." */
  changesBy?(call: RecordedCall, lang: string): string | undefined;
  /** The least width at which it is still easy to read. The tree may take the rest. */
  readonly leastWidth: number;
}

/** One way to show a recording. Finding it is cheap, and its code is fetched only if it is used. */
export interface BoardChoice {
  readonly kind: DataBoardKind;
  /** The variable that it shows, if it shows one. */
  readonly name: string | null;
  /** The choice with the lowest rule is shown. One with no rule is shown only on request. */
  readonly rule: number | undefined;
  load(): Promise<DataBoard>;
}
