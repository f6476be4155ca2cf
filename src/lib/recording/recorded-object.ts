import { bisector } from 'd3';
import { replaceCells, type ObjectKind, type Value } from './values';

/** Some of an object's cells, replaced. */
export interface Splice {
  readonly time: number;
  readonly object: RecordedObject;
  readonly index: number;
  readonly removed: readonly Value[];
  readonly added: readonly Value[];
  /** Of the object, afterwards. */
  readonly length: number;
}

/** A large object waits longer, so that its checkpoints stay in proportion to its changes. */
const FEWEST_BETWEEN_CHECKPOINTS = 32;

const changesUpTo = bisector(({ time }: Splice) => time).right;
const checkpointsUpTo = bisector(({ changes }: { changes: number }) => changes).right;

/** One object through time. */
export class RecordedObject {
  private readonly changes: Splice[] = [];
  private readonly checkpoints: { changes: number; cells: readonly Value[] }[];
  /** Made at the first change, which most objects never have. */
  private latest: Value[] | undefined;

  constructor(
    readonly number: number,
    readonly kind: ObjectKind,
    readonly type: string,
    /** When it was first seen. */
    readonly made: number,
    private readonly first: readonly Value[],
  ) {
    this.checkpoints = [{ changes: 0, cells: first }];
  }

  get length(): number {
    return (this.latest ?? this.first).length;
  }

  change<Call>(
    { time, call, line }: { time: number; call: Call; line: number },
    index: number,
    count: number,
    added: readonly Value[],
  ): Splice & { call: Call; line: number } {
    const cells = (this.latest ??= [...this.first]);
    const removed = replaceCells(cells, index, count, added);
    const change = { time, call, line, object: this, index, removed, added, length: cells.length };
    const changes = this.changes.push(change);
    const since = changes - (this.checkpoints.at(-1)?.changes ?? 0);
    if (since >= Math.max(FEWEST_BETWEEN_CHECKPOINTS, cells.length / 8)) {
      this.checkpoints.push({ changes, cells: [...cells] });
    }
    return change;
  }

  /** How many times it has changed by then. */
  versionAt(time: number): number {
    return changesUpTo(this.changes, time);
  }

  lengthAt(time: number): number {
    return (this.changes[this.versionAt(time) - 1] ?? this.first).length;
  }

  /** Its first `most` cells. The start of a long list costs far less than all of it. */
  cellsAt(time: number, most = Infinity): readonly Value[] {
    const version = this.versionAt(time);
    const { changes: done = 0, cells: known = this.first } =
      this.checkpoints[checkpointsUpTo(this.checkpoints, version) - 1] ?? {};
    if (done === version && known.length <= most) return known;
    const changes = this.changes.slice(done, version);
    // Each cell that is taken out brings a later one forward.
    let needed = most;
    for (const { removed, added } of changes) needed += Math.max(removed.length - added.length, 0);
    const cells = known.slice(0, needed);
    for (const { index, removed, added } of changes) {
      if (index <= cells.length) replaceCells(cells, index, removed.length, added);
    }
    return cells.length > most ? cells.slice(0, most) : cells;
  }
}
