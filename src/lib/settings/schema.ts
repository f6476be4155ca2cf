import type { Stops } from '$lib/trace/cursor';
import type { Run } from '$lib/trace/run';
import type { Theme } from '$lib/ui/themes';

export const PANELS = [
  ...(['board', 'tree', 'stack', 'code', 'moves', 'output', 'sentence', 'controls'] as const),
] as const;
export type Panel = (typeof PANELS)[number];

export const BOARD_KINDS = ['pegs', 'unfolding', 'row', 'grid', 'links', 'drawing'] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];
/** The boards that show a program's own data. */
export type DataBoardKind = Exclude<BoardKind, 'pegs'>;

/** The settings that all runs share. One name serves a URL query, an attribute and a flag. */
export interface Settings {
  readonly depth: number;
  readonly move: bigint;
  readonly until: bigint | undefined;
  /** The same as a position, for a run that has no moves to count. */
  readonly stop: bigint | undefined;
  readonly steps: Stops;
  readonly panels: readonly Panel[];
  /** A board's kind, or `none`. With the next, undefined leaves the choice to the run. */
  readonly board: string | undefined;
  /** The variable that the board shows. */
  readonly show: string | undefined;
  /** Calls of this size or smaller are trusted. */
  readonly trustsize: number | undefined;
  readonly lang: string | undefined;
  readonly theme: Theme;
  readonly speed: number;
  readonly autoplay: boolean;
  readonly caption: string;
  /** With the next four, what a link needs to restore a view: see `Cursor` and `Trust`. */
  readonly at: bigint | undefined;
  readonly offset: number;
  readonly trusted: readonly bigint[];
  readonly opened: readonly bigint[];
  readonly reveal: bigint | undefined;
}

export const VIEW_NAMES = ['at', 'offset', 'trusted', 'opened', 'reveal'] as const;

export const COMMON_NAMES = [
  ...(['depth', 'move', 'until', 'stop', 'steps', 'panels', 'board', 'show', 'trustsize'] as const),
  ...(['lang', 'theme', 'speed', 'autoplay', 'caption'] as const),
  ...VIEW_NAMES,
] as const satisfies (keyof Settings)[];

/** Settings as text, the way they were typed. A name that is left out takes its default. */
export type Written = Partial<Record<string, string>>;

export interface Reading<S extends Settings = Settings> {
  /** Always usable: a bad value is replaced by its default. */
  readonly settings: S;
  readonly problems: readonly Problem[];
}

/** The settings of one kind of run: the common ones, and any that say which run is meant. */
export interface Schema<S extends Settings = Settings, R extends Run = Run> {
  /** A default may depend only on the names before it. */
  readonly names: readonly string[];
  read(written: Written): Reading<S>;
  /** Undefined where the value's own text will do. */
  textOf?(settings: S, name: string): string | undefined;
  sameRun(a: S, b: S): boolean;
  runOf(settings: S): R;
}

/** What a setting allows, for `words` to phrase. */
export type Allowed =
  | { readonly kind: 'whole'; readonly min?: bigint; readonly max: bigint }
  | { readonly kind: 'factor'; readonly min: number; readonly max: number }
  | { readonly kind: 'one-of' | 'any-of'; readonly choices: readonly string[] }
  | { readonly kind: 'until'; readonly min: bigint; readonly max: bigint }
  | { readonly kind: 'count' | 'depth' | 'positions' | 'language-tag' }
  /** A feature's own. If it `stays`, a choice that leads to it is taken, and the viewer told why. */
  | { readonly kind: 'other'; readonly advice: (lang: string) => string; readonly stays?: boolean };

export interface Problem {
  readonly name: string;
  readonly value: string;
  readonly allowed: Allowed;
}
