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

  cellsAt(time: number): readonly Value[] {
    const version = this.versionAt(time);
    const checkpoint = this.checkpoints[checkpointsUpTo(this.checkpoints, version) - 1];
    if (!checkpoint || checkpoint.changes === version) return checkpoint?.cells ?? this.first;
    const cells = [...checkpoint.cells];
    for (const { index, removed, added } of this.changes.slice(checkpoint.changes, version)) {
      replaceCells(cells, index, removed.length, added);
    }
    return cells;
  }
}
