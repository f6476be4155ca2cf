import { isReceiver, type Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, pairsIn, type Value } from '$lib/recording/values';

/** Something that a recursive function can read, and that a board might show. */
export interface Variable {
  readonly name: string;
  /** A `field` is of its own object. An `outer` one is a global, or a local of a function around it. */
  readonly kind: 'parameter' | 'field' | 'outer';
  /** As one of the function's calls sees it. Without a time, as the call begins. */
  valueIn(call: RecordedCall, time?: number): Value | undefined;
}

function fieldsOf(call: RecordedCall, time: number): [Value, Value][] {
  const [name = '', value = null] = call.arguments[0] ?? [];
  const target = isReceiver(name) ? new Snapshot(call.recording, time).follow(value) : undefined;
  return target?.kind === 'record' ? pairsIn(target.cells) : [];
}

/** The text of a function, and of those that it calls. */
export function textsOf({ recording, definition }: Recursion): string[] {
  const lines = recording.program.source.split('\n');
  const textOf = ({ line, lastLine }: Definition): string =>
    lines.slice(line - 1, lastLine).join('\n');
  const reached = new Set([definition]);
  for (const user of reached) {
    const words = new Set(textOf(user).match(/[\p{L}_$][\p{L}\d_$]*/gu));
    for (const other of recording.definitions) if (words.has(other.name)) reached.add(other);
  }
  return [...reached].map(textOf);
}

/** Its parameters, and then the fields and outer variables that it or its helpers mention. */
export function variablesOf(recursion: Recursion): Variable[] {
  const { definition, recording } = recursion;
  const first = recursion.descents[0]?.[1] ?? recursion.calls[0];
  if (!first) return [];
  const mentioned = new Set(
    textsOf(recursion)
      .join('\n')
      .match(/[\p{L}_$][\p{L}\d_$]*/gu),
  );
  const variables = definition.parameters.map(({ name }): Variable => ({
    name,
    kind: 'parameter',
    valueIn: (call, time = call.start) => call.variableAt(name, time),
  }));
  const add = (variable: Variable): void => {
    const isUsed = mentioned.has(variable.name.replace(/.*\./, ''));
    if (isUsed && !variables.some(({ name }) => name === variable.name)) variables.push(variable);
  };

  for (const [field] of fieldsOf(first, first.start)) {
    const valueIn: Variable['valueIn'] = (call, time = call.start) =>
      fieldsOf(call, time).find(([own]) => own === field)?.[1];
    add({ name: String(field), kind: 'field', valueIn });
  }
  for (let frame = first.caller; frame; frame = frame.caller) {
    const outer = frame.definition;
    const encloses = outer.line <= definition.line && definition.lastLine <= outer.lastLine;
    if (outer === definition || (frame.caller && !encloses)) continue;
    for (const [name] of frame.variablesAt(Math.min(first.end, recording.time))) {
      const valueIn: Variable['valueIn'] = (call, time = call.start) => {
        let holder: RecordedCall | undefined = call;
        while (holder && holder.definition !== outer) holder = holder.caller;
        return holder?.variableAt(name, time);
      };
      if (!first.hasVariable(name)) add({ name, kind: 'outer', valueIn });
    }
  }
  return variables;
}

/** C++ passes a copy unless it is told otherwise, and the caller never sees what is done to that. */
export function isCopiedTo(call: RecordedCall, variable: Variable): boolean {
  const value = variable.valueIn(call);
  if (variable.kind !== 'parameter' || call.recording.program.language !== 'cpp') return false;
  if (!isReference(value) || value[1] !== undefined) return false;
  return ![call.caller, call.recording.calls[0]].some((holder) =>
    holder?.variablesAt(call.start).some(([, held]) => isReference(held) && held[0] === value[0]),
  );
}
