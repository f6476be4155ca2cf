import type { ReadMove } from '$lib/hanoi/reading/types';

export type ListedMove = Pick<ReadMove, 'disk' | 'from' | 'to' | 'line'>;

/** A run's moves up to its first illegal one, in arrays that a worker can hand over without a copy. */
export interface CheckedMoves {
  readonly from: Uint8Array;
  readonly to: Uint8Array;
  readonly lines: Uint32Array;
  /** The disk of each legal move. */
  readonly movedDisks: Uint8Array;
  readonly illegal: ListedMove | undefined;
}

function doubled<T extends Uint8Array | Uint32Array>(array: T, kind: new (length: number) => T): T {
  const larger = new kind(2 * array.length);
  larger.set(array);
  return larger;
}

export class MovePacker {
  private from = new Uint8Array(8);
  private to = new Uint8Array(8);
  private lines = new Uint32Array(8);
  private disks = new Uint8Array(8);
  private count = 0;
  private illegal: ListedMove | undefined;

  /** `disk` is the one that moved, or 0 for an illegal move. */
  add(move: ListedMove, disk: number): void {
    if (disk === 0) {
      this.illegal = move;
      return;
    }
    if (this.count === this.from.length) {
      this.from = doubled(this.from, Uint8Array);
      this.to = doubled(this.to, Uint8Array);
      this.lines = doubled(this.lines, Uint32Array);
      this.disks = doubled(this.disks, Uint8Array);
    }
    this.from[this.count] = move.from;
    this.to[this.count] = move.to;
    this.lines[this.count] = move.line;
    this.disks[this.count++] = disk;
  }

  packed(): CheckedMoves {
    const { from, to, lines, disks, count, illegal } = this;
    return { from, to, lines, movedDisks: disks.subarray(0, count), illegal };
  }
}

export const buffersOf = ({ from, to, lines, movedDisks }: CheckedMoves): ArrayBufferLike[] =>
  [from, to, lines, movedDisks].map(({ buffer }) => buffer);

/** `index` counts from 0. */
export function moveAt(packed: CheckedMoves, index: number): ListedMove | undefined {
  const { from, to, lines, movedDisks, illegal } = packed;
  if (index === movedDisks.length) return illegal;
  const disk = movedDisks[index];
  if (disk === undefined) return undefined;
  return { disk, from: from[index] ?? 0, to: to[index] ?? 0, line: lines[index] ?? 0 };
}
