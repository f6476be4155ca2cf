import type { History, RecordedCall } from './recorded-call';
import { isReference, UNINITIALISED, UNRECORDED, type ObjectKind, type Value } from './values';

/** What a reference or a pointer leads to. */
export type Target =
  | { readonly kind: 'value'; readonly value: Value; readonly key: string }
  | { readonly kind: 'string'; readonly text: string }
  | {
      readonly kind: Exclude<ObjectKind, 'text' | 'opaque'>;
      readonly type: string;
      readonly cells: readonly Value[];
      /** The same for the same thing, so that a cycle can be seen. */
      readonly key: string;
    };

const characterIn = (value: Value): string | undefined =>
  typeof value === 'object' && value !== null && 'char' in value ? value.char : undefined;

/** A row of C's characters that has its closing zero. Those above 127 are bytes of UTF-8. */
function cString(cells: readonly Value[]): string | undefined {
  const end = cells.findIndex((cell) => (characterIn(cell) ?? '\0') === '\0');
  if (end < 0 || characterIn(cells[end] as Value) === undefined) return undefined;
  const bytes = cells.slice(0, end).map((cell) => characterIn(cell)?.charCodeAt(0) ?? 0);
  return new TextDecoder().decode(Uint8Array.from(bytes));
}

/** A program's variables and objects at one time. */
export class Snapshot {
  constructor(
    readonly recording: History,
    readonly time: number,
  ) {}

  /** As things were when a call was made. */
  static atStartOf(call: RecordedCall): Snapshot {
    return new Snapshot(call.recording, call.start);
  }

  /** False once the first budget has been spent: nothing is known of variables or objects then. */
  get isDetailed(): boolean {
    return this.time <= this.recording.cuts.calls;
  }

  variablesOf(call: RecordedCall): [string, Value][] {
    return this.isDetailed ? call.variablesAt(this.time) : [];
  }

  /**
   * Undefined for a value that leads nowhere, being a scalar or a tuple. Only the first `most` cells
   * of an object are looked up.
   */
  follow(value: Value, most = Infinity): Target | undefined {
    const { recording, time } = this;
    const lost = { kind: 'value', value: UNRECORDED, key: '' } as const;
    if (typeof value === 'object' && value !== null && 'variable' in value) {
      const call = recording.calls[value.call];
      if (!this.isDetailed || !call) return lost;
      const held = time <= call.end ? call.variableAt(value.variable, time) : undefined;
      const key = `${value.call} ${value.variable}`;
      return { kind: 'value', value: held === undefined ? UNINITIALISED : held, key };
    }
    if (!isReference(value)) return undefined;
    const object = this.isDetailed ? recording.objectOf(value) : undefined;
    if (!object) return lost;
    const [{ kind, type }, [, offset]] = [object, value];
    if (kind === 'opaque') return lost;
    if (kind === 'text') return { kind: 'string', text: object.cellsAt(time, most).join('') };

    const cellsUpTo = (count: number): readonly Value[] => {
      if (!offset) return object.cellsAt(time, count);
      return offset < 0 ? [] : object.cellsAt(time, offset + count).slice(offset);
    };
    const cells = cellsUpTo(most);
    const isC = /^c(pp)?$/.test(recording.program.language);
    const mayBeString = isC && kind === 'list' && characterIn(cells[0] ?? null) !== undefined;
    const text = mayBeString ? cString(cellsUpTo(Infinity)) : undefined;
    if (text !== undefined) return { kind: 'string', text };
    const key = String(value);
    // A pointer to a field, or to a block that holds just one thing, leads to that thing.
    if (offset !== undefined && (kind !== 'list' || object.lengthAt(time) === 1)) {
      return { kind: 'value', value: cells[0] === undefined ? UNINITIALISED : cells[0], key };
    }
    return { kind, type, cells, key };
  }
}
