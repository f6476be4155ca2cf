import type { HanoiRun } from '$lib/hanoi/tower';
import type { Span } from '$lib/trace/run';
import type { Trust } from '$lib/trace/trust';
import type { Size } from '../layout/pegs';
import { THUMB_PX, timelineUnder } from '../layout/timeline';
import { layOutTree } from '../layout/tree';
import { chooseWindow, showsOpen, type Branch } from '../layout/window';
import type { Playback } from '../playback.svelte';

interface Chosen {
  readonly branch: Branch;
  readonly run: HanoiRun;
  readonly trust: Trust;
  readonly size: Size;
}

/** Which part of the tree is drawn. It stays put for as long as the current call is in it. */
export class TreeView {
  private chosen: Chosen | undefined;

  constructor(
    private readonly playback: () => Playback,
    private readonly size: () => Size | undefined,
  ) {}

  private readonly calls = $derived.by(() => {
    const { moment, run } = this.playback();
    return moment.done && run.first ? [run.first] : moment.stack.map(({ call }) => call);
  });

  private readonly branch = $derived.by(() => {
    const { run, trust, teller } = this.playback();
    const [size, current] = [this.size(), this.calls.at(-1)];
    if (!size || !current || !teller.recursive) return undefined;

    const before = this.chosen?.run === run ? this.chosen : undefined;
    const { position } = this.playback().moment;
    const { start = -1n, end = position } = before?.branch.slice ?? {};
    const inSlice = start <= position && position <= end;
    if (
      before?.trust === trust &&
      before.size === size &&
      inSlice &&
      showsOpen(before.branch, current)
    ) {
      return before.branch;
    }
    const branch = chooseWindow(this.calls, trust, size, before?.branch.step.start, position);
    this.chosen = branch && { branch, run, trust, size };
    return branch;
  });

  readonly layout = $derived.by(() => {
    const size = this.size();
    return this.branch && size && layOutTree(this.branch, size);
  });

  /** The callers of the window's top call, outermost first. */
  readonly trail = $derived(
    this.calls.filter(({ start }) => start < (this.branch?.step.start ?? -1n)),
  );

  /** The stretch of the run that is drawn, unless that is all of it. */
  readonly window: Span | undefined = $derived(
    this.trail.length > 0 ? (this.branch?.slice ?? this.branch?.step) : this.branch?.slice,
  );

  readonly timeline = $derived.by(() => {
    const size = this.size();
    // Lines of output are steps that the tree does not draw.
    if (this.playback().isRecorded) return undefined;
    if (!size || !this.layout || !this.branch?.whole || this.window) return undefined;
    return timelineUnder(this.layout.nodes, THUMB_PX, size.width - THUMB_PX);
  });
}
