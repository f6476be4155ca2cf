import type { Panel } from '$lib/settings/schema';
import type { PlayerWords } from './words';
import { takenByControl } from './focus';
import { faster, slower } from './pace';
import type { Adjustable, Playback } from './playback.svelte';

/** What a key does is given the player, and whatever the component around the focus adds. */
export interface KeyBinding<Extra, Target = Playback> {
  readonly keys: readonly string[];
  readonly action: keyof PlayerWords['keys']['actions'];
  readonly run: (playback: Target, extra: Extra, key: string) => void;
}

/** All that a key needs if it has nothing to do with calls. */
export type Steppable = Adjustable & Pick<Playback, 'toggle' | 'step' | 'back' | 'restart' | 'end'>;

export interface Overlays {
  showKeys(): void;
  askForMove(): void;
}

export interface TreeFocus {
  shift(by: number): void;
  inward(): void;
  outward(): void;
  toggleTrust(): void;
}

export interface PresenterControls {
  toggle(panel: Panel): void;
  toggleBlank(): void;
  fillScreen(): void;
  exit(): void;
}

const stepping: KeyBinding<Overlays, Steppable>[] = [
  { keys: [' ', 'p'], action: 'toggle', run: (p) => p.toggle() },
  { keys: ['ArrowRight', 'PageDown'], action: 'step', run: (p) => p.step() },
  { keys: ['ArrowLeft', 'PageUp'], action: 'back', run: (p) => p.back() },
  { keys: ['Home', 'r'], action: 'restart', run: (p) => p.restart() },
  { keys: ['End', 'e'], action: 'end', run: (p) => p.end() },
  { keys: ['g'], action: 'goToMove', run: (_, overlays) => overlays.askForMove() },
  { keys: [']'], action: 'faster', run: (p) => p.choose({ speed: `${faster(p.settings.speed)}` }) },
  { keys: ['['], action: 'slower', run: (p) => p.choose({ speed: `${slower(p.settings.speed)}` }) },
  { keys: ['+', '='], action: 'larger', run: (p) => p.resize?.(1) },
  { keys: ['-'], action: 'smaller', run: (p) => p.resize?.(-1) },
];

const help: KeyBinding<Overlays, unknown> = {
  keys: ['?'],
  action: 'help',
  run: (_, overlays) => overlays.showKeys(),
};

const player: KeyBinding<Overlays>[] = [
  ...stepping,
  { keys: ['d'], action: 'dontCare', run: (p) => p.stepOver() },
  { keys: ['l'], action: 'lookInside', run: (p) => p.stepInto() },
  { keys: ['f'], action: 'finishCall', run: (p) => p.stepOut() },
  {
    keys: [...'1234560'],
    action: 'depth',
    run: (p, _, key) => p.choose({ depth: key === '0' ? 'all' : key, trustsize: undefined }),
  },
  {
    keys: ['m'],
    action: 'stops',
    run: (p) => p.choose({ steps: p.stops[p.stops.indexOf(p.settings.steps) + 1] ?? 'all' }),
  },
  help,
];

const tree: KeyBinding<TreeFocus>[] = [
  { keys: ['ArrowDown'], action: 'next', run: (_, focus) => focus.shift(1) },
  { keys: ['ArrowUp'], action: 'previous', run: (_, focus) => focus.shift(-1) },
  { keys: ['ArrowRight'], action: 'inward', run: (_, focus) => focus.inward() },
  { keys: ['ArrowLeft'], action: 'outward', run: (_, focus) => focus.outward() },
  { keys: ['Enter'], action: 'go', run: (p) => p.selected && p.goTo(p.selected) },
  { keys: ['t'], action: 'trust', run: (_, focus) => focus.toggleTrust() },
  { keys: ['Escape'], action: 'deselect', run: (p) => (p.selected = undefined) },
];

const scrubber: KeyBinding<void>[] = [
  { keys: ['ArrowUp'], action: 'step', run: (p) => p.step() },
  { keys: ['ArrowDown'], action: 'back', run: (p) => p.back() },
];

const moves: KeyBinding<void>[] = [
  { keys: ['ArrowDown'], action: 'nextMove', run: (p) => p.seek(p.moment.effects + 1n) },
  { keys: ['ArrowUp'], action: 'previousMove', run: (p) => p.seek(p.moment.effects - 1n) },
];

/** Besides next and back, clickers send the last four of these. None may lose the place. */
const presenting: KeyBinding<PresenterControls>[] = [
  { keys: ['o'], action: 'toggleBoard', run: (_, stage) => stage.toggle('board') },
  { keys: ['t'], action: 'toggleTree', run: (_, stage) => stage.toggle('tree') },
  { keys: ['c'], action: 'toggleCode', run: (_, stage) => stage.toggle('code') },
  { keys: ['s'], action: 'toggleStack', run: (_, stage) => stage.toggle('stack') },
  { keys: ['v'], action: 'toggleMoves', run: (_, stage) => stage.toggle('moves') },
  { keys: ['n'], action: 'toggleSentence', run: (_, stage) => stage.toggle('sentence') },
  { keys: ['ArrowDown'], action: 'step', run: (p) => p.step() },
  { keys: ['ArrowUp'], action: 'back', run: (p) => p.back() },
  { keys: ['b', '.'], action: 'blank', run: (_, stage) => stage.toggleBlank() },
  { keys: ['F5'], action: 'fillScreen', run: (_, stage) => stage.fillScreen() },
  { keys: ['Escape'], action: 'exit', run: (_, stage) => stage.exit() },
];

/** The one table of keys, by where the focus is. It also draws the help. */
export const KEYS = { player, tree, scrubber, moves, presenting };

/** The player's keys that still make sense where no calls are shown. */
export const STEPPING_KEYS = [...stepping, help];

/** Runs the binding for a key, and returns whether there was one to run. */
export function pressKey<Extra, Target>(
  event: KeyboardEvent,
  bindings: readonly KeyBinding<Extra, Target>[],
  playback: Target,
  extra: Extra,
): boolean {
  // AltGr, which many keyboards need for brackets, reports itself as Ctrl and Alt together.
  const modified = event.metaKey || event.ctrlKey !== event.altKey;
  if (event.defaultPrevented || modified || takenByControl(event)) return false;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const binding = bindings.find(({ keys }) => keys.includes(key));
  if (!binding) return false;
  event.preventDefault();
  event.stopPropagation();
  binding.run(playback, extra, key);
  return true;
}

/** The keys that do something for this run. */
export function keysFor(playback: Playback, canPresent: boolean): typeof KEYS {
  const resizes = ({ action }: KeyBinding<Overlays>): boolean => /^(larger|smaller)$/.test(action);
  return {
    ...KEYS,
    player: playback.resize ? player : player.filter((binding) => !resizes(binding)),
    moves: playback.tools.List ? moves : [],
    presenting: canPresent ? presenting : [],
  };
}
