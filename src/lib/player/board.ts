import type { Moment } from '$lib/trace/moment';
import type { Call, EffectStep } from '$lib/trace/run';
import type { Component } from 'svelte';

/** A stroke of a small picture. One with no colour is drawn thin and grey. */
export interface IconPart {
  readonly path: string;
  readonly colour?: string;
}

export interface CallLabel {
  /** For a screen reader. */
  readonly description: string;
  /** Longest first. The first that fits is drawn. */
  readonly wordings: readonly string[];
  /** For the trail above the tree's window. */
  readonly crumb: string;
  /** Beside the wording, in 20 by 20 pixels around the origin. */
  readonly icon?: readonly IconPart[];
}

export interface EffectLabel {
  readonly description: string;
  /** On its chip. */
  readonly text: string;
  /** Under its chip, longest first. */
  readonly captions: readonly string[];
  readonly fill: string;
  readonly ink: string;
  /** How much of the widest chip it takes, from 0 to 1. */
  readonly share: number;
}

/** Each is given the `playback`, the `board`, the `scale` and whether it is `interactive`, of the types that its own board has. */
export type BoardComponent = Component<never>;

/** The picture of the data beside the tree. The player knows a board by this alone. */
export interface Board<Task = unknown, Effect = unknown> {
  readonly kind: string;
  /** Its panel's name. */
  readonly title: string;
  readonly Picture: BoardComponent;
  /** For a run with no calls to draw: what takes the tree's place, given its `size` too. */
  readonly insteadOfTree?: { readonly title: string; readonly Picture: BoardComponent };
  /** The least width at which it is easy to read, if the tree may take the rest. */
  readonly leastWidth?: number;
  /** What it shows at a moment, as plain JSON. Undefined where it shows nothing. */
  state(
    moment: Moment<Task, Effect>,
  ): { name: string | null; value: unknown; part: unknown } | undefined;
  /** Undefined for a call that is nothing to this board, which keeps its own caption. */
  callLabel(call: Call<Task, Effect>): CallLabel | undefined;
  /** For a run that has effects. */
  effectLabel?(step: EffectStep<Effect>): EffectLabel;
}
