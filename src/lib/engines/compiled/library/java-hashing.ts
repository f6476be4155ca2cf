import { HashedKeys, type Hashed } from '../core/keys';
import type { Scope } from '../core/scope';
import type { Cells } from '../core/values';
import { hashOf, isEqual } from './java-objects';

/** With more in one bucket, Java makes the table larger or the bucket a tree. */
const LONGEST_BUCKET = 8;
const LEAST_FOR_TREES = 64;

const powerOfTwo = (least: number): number => 2 ** Math.ceil(Math.log2(Math.max(least, 1)));

/** The table of a HashMap, so that a loop over one goes in the order that Java would give. */
export class JavaKeys extends HashedKeys {
  /** `compute` and its kin add at the front of a bucket, and grow the table one item later. */
  isComputing = false;

  constructor(
    isMap: boolean,
    capacity: number,
    private readonly isLinked: boolean,
    private readonly scope: Scope,
  ) {
    super(
      isMap,
      (key, keys) => hashOf(key, scope, () => (keys as JavaKeys).doubtOrder()),
      (a, b) => a === b || isEqual(a, b, scope),
      powerOfTwo(capacity),
    );
  }

  doubtOrder(): void {
    if (!this.isLinked)
      this.doubt ??= () =>
        this.scope.symbols.machine.note('Java may go through this map or set in another order.');
  }

  override arrange(row: Cells): Cells {
    return this.isLinked ? row : super.arrange(row);
  }

  /** Before many are added at once. */
  reserve(count: number, isFirst: boolean): void {
    if (isFirst && count > 0)
      this.capacity = Math.max(this.capacity, powerOfTwo(Math.floor(count / 0.75 + 1)));
    else this.growFor(count);
  }

  growFor(size: number): void {
    while (size > Math.floor(this.capacity * 0.75)) this.rehash(2 * this.capacity, false);
  }

  protected bucketOf(hash: Hashed['hash']): number {
    return (Number(hash) ^ (Number(hash) >>> 16)) & (this.capacity - 1);
  }

  protected all(): Hashed[] {
    return [...this.buckets].sort(([a], [b]) => a - b).flatMap(([, bucket]) => bucket);
  }

  protected place(hashed: Hashed, size: number): void {
    const isLong = this.link(hashed, this.isComputing) + Number(this.isComputing) > LONGEST_BUCKET;
    if (isLong && this.capacity < LEAST_FOR_TREES) this.rehash(2 * this.capacity, false);
    else if (isLong) this.doubtOrder();
    if (!this.isComputing) this.growFor(size);
  }
}
