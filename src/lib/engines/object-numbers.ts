import { BUDGETS } from '$lib/recording/limits';
import { UNRECORDED, type ObjectKind, type Value } from '$lib/recording/values';
import type { Observation } from './protocol';

export interface Contents<V> {
  readonly kind: ObjectKind;
  readonly type: string;
  readonly cells: readonly V[];
}

/** How a language's values look. None of this may run the program's own code. */
export interface Inspector<V> {
  /** `mention` gives the reference for an object, which is known by its identity. */
  toValue(value: V, mention: (identity: object, value: V) => Value): Value;
  /** It need give no more than `most` cells. */
  contentsOf(value: V, most: number): Contents<V>;
}

/** Numbers each object, and tells it the first time that it is met. */
export class ObjectNumbers<V> {
  /** Once objects are no longer wanted, none is told or numbered. */
  isStopped = false;
  private readonly known = new WeakMap<object, { number: number; value: V; isTold: boolean }>();
  private readonly untold: object[] = [];
  private count = 0;

  constructor(
    private readonly inspector: Inspector<V>,
    private readonly tell: (observation: Observation) => void,
  ) {}

  /** Undefined unless its changes have to be told. */
  numberOf(identity: object): number | undefined {
    const entry = this.isStopped ? undefined : this.known.get(identity);
    return entry?.isTold ? entry.number : undefined;
  }

  /** Any new object that they lead to is told first. */
  encode(values: readonly V[]): Value[] {
    const encoded = values.map(this.toValue);
    let room: number = BUDGETS.cells;
    for (const identity of this.untold) {
      const entry = this.known.get(identity);
      if (!entry) continue;
      const { kind, type, cells } = this.inspector.contentsOf(entry.value, room + 1);
      entry.isTold = cells.length <= room;
      // Halving the room keeps many enormous objects from each being gone through.
      room = entry.isTold ? room - cells.length : room >> 1;
      const told = entry.isTold ? cells.map(this.toValue) : [];
      this.tell(['new', entry.number, entry.isTold ? kind : 'opaque', type, told]);
    }
    this.untold.length = 0;
    return encoded;
  }

  /** Tells all of an object's cells, where it is not known which have changed. */
  changed(identity: object): void {
    const entry = this.isStopped ? undefined : this.known.get(identity);
    if (!entry?.isTold) return;
    const { cells } = this.inspector.contentsOf(entry.value, Infinity);
    this.tell(['cells', entry.number, this.encode(cells)]);
  }

  private readonly toValue = (value: V): Value => this.inspector.toValue(value, this.mention);

  private readonly mention = (identity: object, value: V): Value => {
    if (this.isStopped) return UNRECORDED;
    let entry = this.known.get(identity);
    if (!entry) {
      this.known.set(identity, (entry = { number: this.count++, value, isTold: false }));
      this.untold.push(identity);
    }
    return [entry.number];
  };
}
