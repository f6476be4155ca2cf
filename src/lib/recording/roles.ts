import type { CallRole } from '$lib/trace/run';
import type { Definition } from './events';
import type { RecordedCall } from './recorded-call';
import type { Recording } from './recording';
import { forEachInSlices } from './yield-to-browser';

/** What part each call plays in a program's recursion. */
export interface CallRoles {
  /** The functions that recurse, the most called first. */
  readonly recursive: readonly Definition[];
  /** The first call of any of them. */
  readonly first: RecordedCall | undefined;
  /** Undefined for a call that recurses, or that leads to one that does. */
  roleOf(call: RecordedCall): CallRole | undefined;
  /** The function that a decorator's wrapper stands for, and otherwise the call's own. */
  definitionOf(call: RecordedCall): Definition;
}

const isAnonymous = ({ name }: Definition): boolean => /^[<(]|^$|^lambda$/.test(name);

/** How often each function is called, and those that are called again while they wait. */
async function survey({ calls }: Recording): Promise<[Map<Definition, number>, Set<Definition>]> {
  const [counts, nested] = [new Map<Definition, number>(), new Set<Definition>()];
  const busyUntil = new Map<Definition, number>();
  await forEachInSlices(calls, ({ definition, start, end }) => {
    counts.set(definition, (counts.get(definition) ?? 0) + 1);
    if (start < (busyUntil.get(definition) ?? 0)) nested.add(definition);
    else busyUntil.set(definition, end);
  });
  return [counts, nested];
}

/** A wrapper is what runs when a function calls itself by name, and is not itself named there. */
function wrappersIn({ calls, program }: Recording): Map<Definition, Definition> {
  const lines = program.source.split('\n');
  const wrappers = new Map<Definition, Definition>();
  for (const call of calls.slice(0, 1000)) {
    const own = call.caller?.definition;
    if (!own?.recursive || call.definition === own || wrappers.has(call.definition)) continue;
    // A function that is written inside another is its callback.
    const { line, lastLine } = call.definition;
    if (own.line <= line && lastLine <= own.lastLine) continue;
    const written =
      program.source.slice(call.from ?? 0, call.to ?? 0) || (lines[call.line - 1] ?? '');
    if (!written.includes(`${own.name}(`) || written.includes(call.name)) continue;
    const chain = [call];
    for (const { calls: inner, definition } of chain)
      if (definition !== own && inner[0]) chain.push(inner[0]);
    if (chain.at(-1)?.definition !== own) continue;
    for (const { definition } of chain.slice(0, -1))
      if (!isAnonymous(definition) || definition.parameters.length > 0)
        wrappers.set(definition, own);
  }
  return wrappers;
}

/** Helpers with a loop that change or build a list, as `merge` does. They are a step of the work. */
async function workersIn({ changes, program }: Recording): Promise<Set<Definition>> {
  const writers = new Set<Definition>();
  await forEachInSlices(changes, ({ call, object }) => {
    const holder = object.kind === 'list' ? call : undefined;
    for (let by = holder, depth = 0; by && depth < 2; by = by.caller, depth++)
      writers.add(by.definition);
  });
  const lines = program.source.split('\n');
  const works = ({ line, lastLine }: Definition): boolean => {
    const body = lines.slice(line, lastLine).join('\n');
    return /\b(for|while)\b/.test(body) && !/print|console\.|cout/.test(body);
  };
  return new Set([...writers].filter(works));
}

export async function rolesIn(recording: Recording): Promise<CallRoles> {
  const [counts, nested] = await survey(recording);
  const wrappers = wrappersIn(recording);
  const candidates = [...counts.keys()].filter(
    (definition) => (nested.has(definition) || definition.recursive) && !wrappers.has(definition),
  );
  // A callback or a comprehension on the way from one call to the next only passes the call on.
  const named = candidates.filter((definition) => !isAnonymous(definition));
  const recursive = (named.length > 0 ? named : candidates).sort(
    (a, b) =>
      Number(nested.has(b)) - Number(nested.has(a)) || (counts.get(b) ?? 0) - (counts.get(a) ?? 0),
  );
  const recursiveSet = new Set(recursive);
  const leading = new Set<RecordedCall>();
  await forEachInSlices(recording.calls, (call) => {
    if (!recursiveSet.has(call.definition)) return;
    for (
      let outer = call.caller;
      outer && !recursiveSet.has(outer.definition) && !leading.has(outer);
      outer = outer.caller
    )
      leading.add(outer);
  });
  const workers = await workersIn(recording);
  const first = recording.calls.find(({ definition }) => recursiveSet.has(definition));

  function roleOf(call: RecordedCall): CallRole | undefined {
    const { definition, caller } = call;
    if (!first || !caller || recursiveSet.has(definition)) return undefined;
    if (leading.has(call))
      return wrappers.has(definition) || isAnonymous(definition) ? 'passing' : undefined;
    // A wrapper that answers from its memo is the call, for all that its caller knows.
    if (wrappers.has(definition)) return undefined;
    // An error is to be seen where it happened.
    if (call.ending !== 'returned') return undefined;
    return workers.has(definition) && recursiveSet.has(caller.definition) ? 'worker' : 'helper';
  }
  return {
    recursive,
    first,
    roleOf,
    definitionOf: ({ definition }) => wrappers.get(definition) ?? definition,
  };
}
