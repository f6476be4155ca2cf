import { BUDGETS } from '$lib/recording/limits';
import { UNRECORDED, type Value as Recorded } from '$lib/recording/values';
import { ObjectNumbers, type Contents } from '$lib/engines/object-numbers';
import type { Observation } from '$lib/engines/protocol';
import {
  cellsOf,
  heldText,
  kindOf,
  recordedValue,
  widthOf,
  type Held,
  type InspectorHost,
  type TextHolder,
} from './inspector';
import type { Output } from './output';

import { TextPieces } from './text-pieces';
import { cellTypeOf, isLibrary, nameOf, type Type } from './types';
import { bytesOfCells, textOfBytes, type Cells, type Watcher } from './values';

/** A string up to this long is still worth passing whole once objects are no longer recorded. */
const SHORT_STRING = 80;

interface Owner extends Watcher, Pick<InspectorHost, 'isJava' | 'variableAt'> {
  readonly output: Output;
  tell(observation: Observation): void;
}

/** Tells the program's arrays, objects, containers and texts, and then each change to them. */
export class ObjectTracer {
  private readonly numbers: ObjectNumbers<Held>;
  private readonly texts = new WeakMap<object, TextPieces>();
  /** The map that each entry is in. */
  private readonly maps = new WeakMap<Cells, Cells>();
  private readonly abandoned = new WeakSet<Cells>();

  constructor(private readonly owner: Owner) {
    let around: InspectorHost | undefined;
    this.numbers = new ObjectNumbers<Held>(
      {
        toValue: (held, mention) =>
          recordedValue(
            held,
            (around ??= {
              isJava: owner.isJava,
              variableAt: (place) => owner.variableAt(place),
              mention: (value, type) =>
                this.shortString(value, type) ?? mention(value, this.withFirstType(value, type)),
            }),
          ),
        contentsOf: (held, most) => this.contentsOf(held, most),
      },
      (observation) => owner.tell(observation),
    );
  }

  stop(): void {
    this.numbers.isStopped = true;
  }

  encode(values: readonly Held[]): Recorded[] {
    return this.numbers.encode(values);
  }

  rowChanged(row: Cells, index: number, removed: number, added: number): void {
    const map = this.maps.get(row);
    const place = map?.lastIndexOf(row) ?? -1;
    if (map && place >= 0) this.rowChanged(map, place, 1, 1);

    const [number, type] = [this.numbers.numberOf(row), row.shownAs];
    if (number === undefined || !type || this.abandoned.has(row)) return;
    if (kindOf(type) === 'text')
      return this.textChanged(row, index, removed, bytesOfCells(row.slice(index, index + added)));
    const width = widthOf(type);
    if (added * width > BUDGETS.cells) {
      // It has grown as large as an object that would not have been recorded at all.
      this.abandoned.add(row);
      return this.owner.tell(['cells', number, Array<Recorded>(width).fill(UNRECORDED)]);
    }
    // Half a line that has been printed comes before a pop or a push, which may be a step too.
    if (removed + added === 1 && kindOf(type) === 'list') this.owner.output.release();
    const cells = this.encode(this.watchedCells(row, type, index, index + added));
    if (removed !== 1 || added !== 1)
      return this.owner.tell(['splice', number, index * width, removed * width, cells]);
    cells.forEach((cell, half) => this.owner.tell(['write', number, index * width + half, cell]));
  }

  textChanged(holder: object, index: number, removed: number, added: string): void {
    const [number, pieces] = [this.numbers.numberOf(holder), this.texts.get(holder)];
    if (number === undefined || !pieces || removed + added.length === 0) return;
    if (added.includes('\n')) this.owner.output.release();
    this.owner.tell(['splice', number, ...pieces.splice(index, removed, added)]);
  }

  private shortString(value: Cells | TextHolder, type: Type): string | undefined {
    if (!this.numbers.isStopped || !isLibrary(type, 'string')) return undefined;
    const bytes = value as Cells;
    return bytes.length <= SHORT_STRING ? textOfBytes(bytesOfCells(bytes)) : undefined;
  }

  private withFirstType(value: Cells | TextHolder, type: Type): Held {
    return { type: Array.isArray(value) ? (value.shownAs ??= type) : type, value };
  }

  private contentsOf({ type, value }: Held, most: number): Contents<Held> {
    const [object, name] = [value as Cells | TextHolder, nameOf(type)];
    if (Array.isArray(object)) object.watcher = this.owner;
    if (Array.isArray(object) && kindOf(type) !== 'text')
      return { kind: kindOf(type), type: name, cells: this.watchedCells(object, type, 0, most) };
    const slice = (from: number, to: number): string =>
      Array.isArray(object) ? bytesOfCells(object.slice(from, to)) : object.text.slice(from, to);
    const pieces = new TextPieces(slice, !this.owner.isJava);
    this.texts.set(object, pieces);
    const [, , cells] = pieces.splice(0, 0, slice(0, Infinity));
    return { kind: 'text', type: name, cells: cells.map(heldText) };
  }

  /** A map's entries are rows of their own, which are changed without the map's knowing. */
  private watchedCells(row: Cells, type: Type, from: number, to: number): Held[] {
    for (const entry of kindOf(type) === 'map' ? (row.slice(from, to) as Cells[]) : []) {
      this.maps.set(entry, row);
      entry.watcher = this.owner;
      entry.shownAs ??= cellTypeOf(type, 0);
    }
    return cellsOf(row, type, from, to);
  }
}
