import { splice, type Cells, type Table, type Value } from './values';

export type Order = (a: Value, b: Value) => number;

export abstract class Keys implements Table {
  constructor(readonly isMap: boolean) {}

  abstract indexOf(row: Cells, key: Value): number;

  abstract add(row: Cells, item: Value): number;
  abstract copied(original: Cells, copy: Cells): Keys;

  arrange(row: Cells): Cells {
    return row;
  }

  remove(row: Cells, index: number, count = 1): Cells {
    return splice(row, index, count);
  }

  keyOf(item: Value | undefined): Value {
    return (this.isMap ? (item as Cells)[0] : item) as Value;
  }
}

export class SortedKeys extends Keys {
  constructor(
    isMap: boolean,
    readonly order: Order,
  ) {
    super(isMap);
  }

  /** The first index whose key is not below this one, or, with `isAfter`, is above it. */
  bound(row: Cells, key: Value, isAfter = false): number {
    let [low, high] = [0, row.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const order = this.order(key, this.keyOf(row[middle]));
      if (order > 0 || (isAfter && order === 0)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  indexOf(row: Cells, key: Value): number {
    const index = this.bound(row, key);
    return index < row.length && this.order(key, this.keyOf(row[index])) === 0 ? index : -1;
  }

  add(row: Cells, item: Value): number {
    const index = this.bound(row, this.keyOf(item), true);
    splice(row, index, 0, [item]);
    return index;
  }

  copied(): Keys {
    return this;
  }
}

export interface Hashed {
  readonly item: Value;
  readonly hash: number | bigint;
  /** Where it was last seen in the row. */
  at: number;
}

/** Its row is in the order of arrival until it is gone through, so that adding to it stays quick. */
export abstract class HashedKeys extends Keys {
  /** Is told when a loop shows an order that a real build need not have. */
  doubt: (() => void) | undefined;
  protected buckets = new Map<number, Hashed[]>();
  private isArranged = true;

  constructor(
    isMap: boolean,
    private readonly hashOf: (key: Value, keys: HashedKeys) => Hashed['hash'],
    private readonly isEqual: (a: Value, b: Value) => boolean,
    protected capacity: number,
  ) {
    super(isMap);
  }

  protected abstract bucketOf(hash: Hashed['hash']): number;
  /** In the order of a loop. */
  protected abstract all(): Hashed[];
  /** Puts it in its bucket, and makes the table larger if that is due. */
  protected abstract place(hashed: Hashed, size: number): void;

  indexOf(row: Cells, key: Value): number {
    const hash = this.hashOf(key, this);
    const found = this.buckets
      .get(this.bucketOf(hash))
      ?.find((each) => each.hash === hash && this.isEqual(key, this.keyOf(each.item)));
    return found ? this.placeOf(found, row) : -1;
  }

  add(row: Cells, item: Value): number {
    const at = row.length;
    this.place({ item, hash: this.hashOf(this.keyOf(item), this), at }, at + 1);
    this.isArranged = false;
    splice(row, at, 0, [item]);
    return at;
  }

  override remove(row: Cells, index: number, count = 1): Cells {
    for (const item of row.slice(index, index + count)) {
      const number = this.bucketOf(this.hashOf(this.keyOf(item), this));
      const rest = this.buckets.get(number)?.filter((each) => each.item !== item) ?? [];
      if (rest.length > 0) this.buckets.set(number, rest);
      else this.buckets.delete(number);
    }
    return splice(row, index, count);
  }

  override arrange(row: Cells): Cells {
    if (row.length > 1) this.doubt?.();
    if (this.isArranged) return row;
    const all = this.all();
    const moves = new Map(all.map((hashed, index) => [this.placeOf(hashed, row), index]));
    all.forEach((hashed, index) => (hashed.at = index));
    this.isArranged = true;
    if (all.some(({ item }, index) => item !== row[index]))
      splice(
        row,
        0,
        row.length,
        all.map(({ item }) => item),
        (index) => moves.get(index) ?? NaN,
      );
    return row;
  }

  copied(original: Cells, copy: Cells): Keys {
    const moved = (hashed: Hashed): Hashed => ({
      ...hashed,
      item: copy[this.placeOf(hashed, original)] as Value,
    });
    const buckets = new Map([...this.buckets].map(([number, all]) => [number, all.map(moved)]));
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, { buckets });
  }

  protected link(hashed: Hashed, isFirst: boolean): number {
    const number = this.bucketOf(hashed.hash);
    const bucket = this.buckets.get(number) ?? [];
    this.buckets.set(number, bucket);
    return isFirst ? bucket.unshift(hashed) : bucket.push(hashed);
  }

  protected rehash(capacity: number, isFirst: boolean): void {
    const all = this.all();
    [this.buckets, this.capacity, this.isArranged] = [new Map(), capacity, false];
    for (const hashed of all) this.link(hashed, isFirst);
  }

  private placeOf(hashed: Hashed, row: Cells): number {
    return row[hashed.at] === hashed.item ? hashed.at : (hashed.at = row.lastIndexOf(hashed.item));
  }
}
