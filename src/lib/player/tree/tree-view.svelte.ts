import { isInside, type Call, type Run, type Span } from '$lib/trace/run';
import type { Trust } from '$lib/trace/trust';
import { chooseWindow } from '../layout/choose-window';
import type { Size } from '$lib/ui/size';
import { THUMB_PX, timelineUnder } from '../layout/timeline';
import { layOutTree } from '../layout/tree';
import { topOf } from '../layout/visible';
import type { Branch } from '../layout/window';
import type { Playback } from '../playback.svelte';

interface Chosen {
  readonly branch: Branch;
  readonly run: Run;
  readonly trust: Trust;
  readonly size: Size;
  readonly current: Call;
}

/** Whether choosing again is sure to give the same window, with the run, trust and size unchanged. */
function stillHolds({ branch, current }: Chosen, now: Call, position: bigint): boolean {
  const { whole, step, slice } = branch;
  if (whole) return isInside(step, position);
  return current.start === now.start && (!slice || isInside(slice, position));
}

const sameWindow = (a: Branch, b: Branch): boolean =>
  a.step.start === b.step.start && a.slice?.start === b.slice?.start;

/** Which part of the tree is drawn. The last choice is kept only to save work and redrawing. */
export class TreeView {
  private chosen: Chosen | undefined;

  constructor(
    private readonly playback: () => Playback,
    private readonly size: () => Size | undefined,
  ) {}

  private readonly calls = $derived.by(() => {
    const { moment, run } = this.playback();
    const top = run.first && topOf(run.first);
    const calls = moment.stack
      .map(({ call }) => call)
      .filter(({ level }) => level >= (top?.level ?? 0));
    return calls.length === 0 && top ? [top] : calls;
  });

  private readonly branch = $derived.by(() => {
    const { run, trust, narrator } = this.playback();
    const [size, current] = [this.size(), this.calls.at(-1)];
    if (!size || !current || !narrator.recursive) return undefined;

    const { position } = this.playback().moment;
    const { chosen } = this;
    const before =
      chosen?.run === run && chosen.trust === trust && chosen.size === size ? chosen : undefined;
    if (before && stillHolds(before, current, position)) return before.branch;

    const fresh = chooseWindow(this.calls, trust, size, position);
    const branch = before && fresh && sameWindow(before.branch, fresh) ? before.branch : fresh;
    this.chosen = branch && { branch, run, trust, size, current };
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
    if (this.playback().run.first?.notes) return undefined;
    if (!size || !this.layout || !this.branch?.whole || this.window) return undefined;
    return timelineUnder(this.layout.nodes, THUMB_PX, size.width - THUMB_PX);
  });
}
