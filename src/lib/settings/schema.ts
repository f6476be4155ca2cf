import type { Language, Order } from '$lib/hanoi/listings/listing';
import type { Solver } from '$lib/hanoi/solver';
import type { Task } from '$lib/hanoi/tower';
import type { Stops } from '$lib/trace/cursor';
import type { Peg } from '$lib/trace/run';

export const PANELS = ['pegs', 'tree', 'stack', 'code', 'moves', 'sentence', 'controls'] as const;
export type Panel = (typeof PANELS)[number];

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** One set of names for URL queries, element attributes and command-line flags. */
export interface Settings {
  readonly disks: number;
  readonly solver: Solver;
  readonly pegs: readonly string[];
  readonly from: Peg;
  readonly to: Peg;
  readonly depth: number;
  readonly move: bigint;
  readonly until: bigint | undefined;
  readonly steps: Stops;
  readonly panels: readonly Panel[];
  readonly code: Language;
  readonly order: Order;
  readonly format: string;
  readonly lang: string | undefined;
  readonly theme: Theme;
  readonly speed: number;
  readonly autoplay: boolean;
  readonly caption: string;
  /** With the next three, what a link needs to restore a view: see `Cursor` and `Trust`. */
  readonly at: bigint | undefined;
  readonly trusted: readonly bigint[];
  readonly opened: readonly bigint[];
  readonly reveal: bigint | undefined;
}

export type Name = keyof Settings;

export const VIEW_NAMES = ['at', 'trusted', 'opened', 'reveal'] as const satisfies Name[];

export const NAMES = [
  ...(['disks', 'solver', 'pegs', 'from', 'to', 'depth', 'move', 'until', 'steps'] as const),
  ...(['panels', 'code', 'order', 'format', 'lang', 'theme', 'speed', 'autoplay'] as const),
  'caption',
  ...VIEW_NAMES,
] as const satisfies Name[];

/** Settings as text, the way they were typed. A name that is left out takes its default. */
export type Written = Partial<Record<Name, string>>;

export const taskOf = ({ disks, from, to }: Settings): Task => ({
  n: disks,
  source: from,
  target: to,
});

/** What a setting allows, for `words` to phrase. */
export type Allowed =
  | { readonly kind: 'whole'; readonly min?: bigint; readonly max: bigint }
  | { readonly kind: 'factor'; readonly min: number; readonly max: number }
  | { readonly kind: 'one-of' | 'any-of' | 'other-peg'; readonly choices: readonly string[] }
  | { readonly kind: 'listing'; readonly choices: readonly string[]; readonly solver: string }
  | { readonly kind: 'peg-names'; readonly count: number; readonly maxLength: number }
  | { readonly kind: 'format'; readonly choices: readonly string[]; readonly maxLength: number }
  | { readonly kind: 'pair'; readonly solver: string; readonly pegs: readonly string[] }
  | { readonly kind: 'until'; readonly min: bigint; readonly max: bigint }
  | { readonly kind: 'count' | 'depth' | 'positions' | 'language-tag' };

export interface Problem {
  readonly name: string;
  readonly value: string;
  readonly allowed: Allowed;
}
