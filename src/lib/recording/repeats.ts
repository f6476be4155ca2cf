import type { Definition } from './events';
import type { RecordedCall } from './recorded-call';
import type { Recording } from './recording';
import { Snapshot } from './snapshot';
import type { Value } from './values';

// A call is a repeat only if all that it could read is as it was for an earlier call: its arguments,
// and each outer variable that it or the functions that it uses name. In any doubt it is none.

/** What gives another answer each time that it is asked. */
const UNREPEATABLE =
  /^(\w*rand\w*|choices?|shuffle|sample|uniform|\w*time\w*|clock|now|perf_counter|Date|input|prompt|stdin|\w*scanf\w*|cin|f?get(c|char|s|line)|read\w*|next\w*)$/i;

/** What asks a turtle about itself, which no variable shows. */
const TURTLE_STATE =
  /^(pos|position|[xy]cor|heading|towards|distance|isdown|filling|pen|pensize|width|(pen|fill|bg)?color)$/;

const mayHaveTurtle = ({ program }: Recording): boolean =>
  program.language === 'python' && /\bimport\b.*\bturtle\b|\bfrom\s+turtle\b/.test(program.source);

/** A call that reads more than this is not compared. */
const MAX_CELLS = 500;

/** The outer names that a function can read, itself or through others. Undefined if unknown. */
function outerNames(definition: Definition, { definitions }: Recording): Set<string> | undefined {
  const reached = new Set([definition]);
  const names = new Set<string>();
  for (const user of reached) {
    if (!user.uses) return undefined;
    for (const name of user.uses) {
      const named = definitions.filter((other) => other.name === name || other.owner === name);
      if (named.length === 0 && UNREPEATABLE.test(name)) return undefined;
      if (named.length === 0) names.add(name);
      for (const other of named) reached.add(other);
    }
  }
  return names;
}

const encloses = (outer: Definition, inner: Definition): boolean =>
  outer !== inner && outer.line <= inner.line && inner.lastLine <= outer.lastLine;

/** The same text for equal values, however they are shared. Undefined if any of them is not known. */
function fingerprint(
  values: readonly (Value | undefined)[],
  snapshot: Snapshot,
): string | undefined {
  const seen = new Map<string, number>();
  const waiting = [...values];
  let text = '';
  for (const value of waiting) {
    if (waiting.length > MAX_CELLS) return undefined;
    if (typeof value !== 'object' || value === null) {
      text += `${JSON.stringify(value)},`;
      continue;
    }
    const target = snapshot.follow(value, MAX_CELLS + 1);
    if (target?.kind === 'string' && target.text.length > MAX_CELLS) return undefined;
    // A name may hide anything, such as how far an iterator has got.
    if ('word' in value && /^<|…$/.test(value.word)) return undefined;
    if (!target || target.kind === 'string') text += JSON.stringify(target ?? value);
    else if (seen.has(target.key)) text += `#${seen.get(target.key)},`;
    else {
      seen.set(target.key, seen.size);
      const cells = target.kind === 'value' ? [target.value] : target.cells;
      if (cells.length > MAX_CELLS) return undefined;
      text += `${target.kind}${cells.length},`;
      waiting.push(...cells);
    }
  }
  return text;
}

/** Gives the same text for two calls of a function that could read only the same things. Undefined in any doubt. */
export function readingsIn(recording: Recording): (call: RecordedCall) => string | undefined {
  const { definitions, calls, cuts } = recording;
  const [main] = calls;
  // Elsewhere, functions that share a line are only neighbours.
  const canNest = /^(python|javascript)$/.test(recording.program.language);
  const hasTurtle = mayHaveTurtle(recording);

  const readers = new Map<Definition, (call: RecordedCall) => Value[] | undefined>();

  /** Gives the values of the outer variables that a call of this function can read. */
  function readerOf(definition: Definition): (call: RecordedCall) => Value[] | undefined {
    const names = outerNames(definition, recording);
    if (!names || (hasTurtle && [...names].some((name) => TURTLE_STATE.test(name))))
      return () => undefined;
    const around = definitions.filter(
      (other) => canNest && other !== main?.definition && encloses(other, definition),
    );
    const read = [...names].filter((name) => around.length > 0 || main?.hasVariable(name));
    return (call) => {
      const holders = main ? [main] : [];
      for (const outer of around) {
        let holder = call.caller;
        while (holder && holder.definition !== outer) holder = holder.caller;
        // A closure that has outlived its maker reads variables that are no longer recorded.
        if (!holder) return undefined;
        holders.push(holder);
      }
      if (read.length > 0 && call.start > cuts.calls) return undefined;
      return read.flatMap((name) =>
        holders.map((holder) => holder.variableAt(name, call.start) ?? null),
      );
    };
  }

  return (call) => {
    const { definition, values, start } = call;
    if (!readers.has(definition)) readers.set(definition, readerOf(definition));
    const outer = readers.get(definition)?.(call);
    return outer && fingerprint([...values, ...outer], new Snapshot(recording, start));
  };
}

/** Returns a test, which has to be given every call in order. */
export function repeatTest(recording: Recording): (call: RecordedCall) => boolean {
  const { cuts } = recording;
  const [hasTurtle, readBy] = [mayHaveTurtle(recording), readingsIn(recording)];
  const firstCalls = new Map<Definition, Map<string, RecordedCall>>();
  return (call) => {
    const { definition, result, start, end } = call;
    if (result === undefined) return false;
    // Past the first budget, it may have drawn unseen.
    if (recording.drawing.changesBetween(start, end) || (hasTurtle && end > cuts.calls))
      return false;
    if (!firstCalls.has(definition)) firstCalls.set(definition, new Map());
    const read = readBy(call);
    const answer = fingerprint([result], new Snapshot(recording, end));
    if (read === undefined || answer === undefined) return false;
    const key = `${read}=${answer}${call.inside}`;
    const first = firstCalls.get(definition)?.get(key);
    if (!first) firstCalls.get(definition)?.set(key, call);
    return first !== undefined && call.name === call.caller?.name;
  };
}
