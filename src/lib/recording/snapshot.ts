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

  /** False once the first budget has been spent: nothing is known of variables or objects then. */
  get isDetailed(): boolean {
    return this.time <= this.recording.cuts.calls;
  }

  variablesOf(call: RecordedCall): [string, Value][] {
    return this.isDetailed ? call.variablesAt(this.time) : [];
  }

  /** Undefined for a value that leads nowhere, being a scalar or a tuple. */
  follow(value: Value): Target | undefined {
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
    const all = object.cellsAt(time);
    if (kind === 'text') return { kind: 'string', text: all.join('') };

    const cells = offset ? all.slice(offset < 0 ? all.length : offset) : all;
    const text = /^c(pp)?$/.test(recording.program.language) ? cString(cells) : undefined;
    if (text !== undefined && kind === 'list') return { kind: 'string', text };
    const key = String(value);
    // A pointer to a field, or to a block that holds just one thing, leads to that thing.
    if (offset !== undefined && (kind !== 'list' || all.length === 1)) {
      return { kind: 'value', value: cells[0] === undefined ? UNINITIALISED : cells[0], key };
    }
    return { kind, type, cells, key };
  }
}
