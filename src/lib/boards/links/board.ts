import type { BoardState, DataBoard, Scene } from '$lib/player/board/data-board';
import type { Shape } from '$lib/player/board/shapes';
import type { Definition } from '$lib/recording/events';
import { changingIn } from '$lib/recording/labels';
import { plainValues } from '$lib/recording/plain';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import type { Size } from '$lib/ui/size';
import { sum } from 'd3';
import type { Adjacency } from './adjacency';
import { Arrangements } from './arrangements';
import { describe } from './describe';
import type { Walker } from './descents';
import { draw } from './draw';
import { pointee } from './entries';
import { Graph } from './graph';
import type { LinkedNode } from './node';
import { Objects } from './objects';
import type { Instant } from './outermost';
import { isStub, nodesAmong, type Spot, type Structure } from './structure';
import type { View } from './view';
import { linksWordsFor } from './words';

const WIDTHS = { least: 300, most: 560, forTags: 60 };

const instantOf = ({ now, stack, returned }: Scene): Instant => ({
  time: now.time,
  call: stack.at(-1),
  returned,
});

class LinksBoard implements DataBoard {
  readonly leastWidth: number;
  private readonly arrangements: Arrangements;
  private readonly sizes = new Map<RecordedCall, number>();
  private readonly changing = new Map<Definition, boolean[]>();
  private readonly views = new WeakMap<Scene, View>();

  constructor(
    private readonly recording: Recording,
    private readonly structure: Structure,
    /** Nested lists read better as they are written. */
    private readonly labelsCalls = true,
  ) {
    this.arrangements = new Arrangements(recording, structure);
    this.leastWidth = Math.max(
      WIDTHS.least,
      Math.min(this.arrangements.width + WIDTHS.forTags, WIDTHS.most),
    );
  }

  stateAt(scene: Scene): BoardState {
    const { now } = scene;
    const plain = plainValues(now);
    const given = this.structure.valueOf(this.arrangements.callAt(now.time));
    const exists = (this.recording.objectOf(given)?.made ?? 0) <= now.time;
    const labelsOf = (node: LinkedNode): unknown[] => {
      const { label, text } = node.at(now.time);
      if (label !== undefined) return [plain(label)];
      const name = node.heldAs ?? (this.structure.isTyped ? text : '');
      return name ? [name] : [];
    };
    const { part } = this.viewOf(scene);
    return { value: exists ? plain(given) : null, part: part ? [...part].flatMap(labelsOf) : null };
  }

  draw(scene: Scene, size: Size): Shape[] {
    const view = this.viewOf(scene);
    const [, arrangement] = this.arrangements.at(view.time);
    const spots = [...view.current, ...view.names.values()];
    // A null that is on no known link is somewhere under the call before.
    const above = scene.stack.slice(-2, -1).flatMap((call) => this.spotsOf(call));
    const foci = [...spots, ...above].flatMap((spot) => (isStub(spot) ? spot.from : (spot ?? [])));
    return draw(view, arrangement.layout(instantOf(scene), foci, size), size);
  }

  describe(scene: Scene): string {
    const [outermost] = this.arrangements.at(scene.now.time);
    return describe(
      this.viewOf(scene),
      outermost.shownAt(instantOf(scene)),
      linksWordsFor(scene.lang),
    );
  }

  labelsOf(call: RecordedCall): readonly string[] | undefined {
    if (!this.labelsCalls || !this.isKnown(call)) return undefined;
    const snapshot = Snapshot.atStartOf(call);
    const spots = new Map(this.structure.spotsOf(call));
    const labels = [...spots].map(([name, spot]) => {
      const [node] = nodesAmong([spot]);
      const value = pointee(call.argument(name) ?? null, snapshot);
      if (node) {
        const text = node.textAt(call.start);
        return text ? [`node ${text}`, text] : [name, name];
      }
      const isScalar = value !== null && typeof value !== 'object';
      const text = textOf(isScalar ? value : null, snapshot, 12);
      return [text, isScalar ? text : '∅'];
    });
    // Without the key, one call of `insert` would read like the next.
    const { definition } = call;
    if (!this.changing.has(definition))
      this.changing.set(definition, changingIn(this.recording, definition));
    const others = call.arguments.flatMap(([name, value], index) => {
      const isTelling = this.changing.get(definition)?.[index] && !spots.has(name);
      return isTelling && value !== null && typeof value !== 'object'
        ? textOf(value, snapshot, 12)
        : [];
    });
    return [
      `(${[...labels.map(([long]) => long), ...others].join(', ')})`,
      labels.map(([, short]) => short).join(','),
    ];
  }

  sizeOf(call: RecordedCall): number | undefined {
    if (!this.isKnown(call)) return undefined;
    const size = this.sizes.get(call) ?? this.structure.partOf(call, call.start).size;
    this.sizes.set(call, size);
    return size;
  }

  changesBy(call: RecordedCall, lang: string): string | undefined {
    if (!this.isKnown(call) || call.end > Math.min(this.recording.time, this.recording.cuts.calls))
      return undefined;
    const changed = sum(this.structure.partOf(call, call.start), (node) => {
      const [before, after] = [node.at(call.start), node.at(call.end)];
      if (before === after || after.isBlank) return 0;
      const targets = new Map(before.links.map(({ name, to }) => [name, to]));
      return after.links.filter(({ name, to }) => (targets.get(name) ?? null) !== to).length;
    });
    return changed > 0 ? linksWordsFor(lang).changed(changed) : undefined;
  }

  private isKnown(call: RecordedCall): boolean {
    return this.structure.follows(call) && call.start < this.recording.cuts.calls;
  }

  private spotsOf(call: RecordedCall): Spot[] {
    return this.structure.follows(call) ? [...this.structure.spotsOf(call).values()] : [];
  }

  /** What a call was handed, and the nodes that it has made since. */
  private workOf(call: RecordedCall, time: number): Set<Spot> {
    const { structure } = this;
    const handed = structure.partOf(call, call.start);
    const left = [...structure.partOf(call, call.end, call.result)];
    const made = left.filter((node) => node.made > call.start && node.made <= time);
    const nodes = [...handed, ...made];
    return new Set(nodes.length > 0 ? nodes : this.spotsOf(call));
  }

  private viewOf(scene: Scene): View {
    const view = this.views.get(scene) ?? this.look(scene);
    this.views.set(scene, view);
    return view;
  }

  private look({ now: { time }, before, stack, returned, bundle }: Scene): View {
    const { structure } = this;
    const innermost = stack.at(-1);
    const call = stack.findLast((one) => structure.follows(one));
    const names = innermost ? structure.namesIn(innermost, time) : new Map<string, Spot>();
    const own = call && (call === innermost ? names : structure.namesIn(call, time));
    const current = call ? [...structure.spotsOf(call).keys()].map((name) => own?.get(name)) : [];
    const isGraph = structure.form === 'graph';
    const isBundled = returned && bundle !== undefined && structure.follows(returned);
    return {
      form: structure.form,
      time,
      earlier: before.time,
      part: call && structure.partOf(call, time, returned?.result),
      current: current.filter((spot) => spot !== undefined),
      names,
      path: isGraph ? nodesAmong(stack.flatMap((one) => this.spotsOf(one))) : [],
      isVisited: structure.visitedBy?.(this.arrangements.callAt(time), time),
      bundle: isBundled ? { text: bundle, spots: this.workOf(returned, time) } : undefined,
    };
  }
}

export function objectsBoard(recursion: Recursion, walker: Walker): DataBoard {
  const objects = new Objects(recursion, walker);
  return new LinksBoard(recursion.recording, objects, objects.schema.kind !== 'nested');
}

export const graphBoard = (recursion: Recursion, adjacency: Adjacency): DataBoard =>
  new LinksBoard(recursion.recording, new Graph(recursion, adjacency));
