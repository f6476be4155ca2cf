import { isReceiver } from './events';
import { briefly } from './labels';
import type { RecordedCall } from './recorded-call';
import { Snapshot } from './snapshot';
import { clipped, textOf } from './text';
import type { Value } from './values';

const MAX_ARGUMENT = 24;
const MAX_RESULT = 40;

/** `fib(3)`, with the arguments as they were passed. It is empty for a main program with no name. */
export function captionOf(call: RecordedCall): string {
  const snapshot = Snapshot.atStartOf(call);
  const texts = call.arguments.flatMap(([name, value]) => {
    if (isReceiver(name)) return [];
    const text = textOf(value, snapshot, 2 * MAX_ARGUMENT);
    const shown = clipped(text, MAX_ARGUMENT);
    return call.definition.byName ? `${name}=${shown}` : shown;
  });
  return call.name && `${call.name}(${texts.join(', ')})`;
}

/** `node 5`, as the tree has it, for an object that links to others. */
export function nodeText(value: Value, snapshot: Snapshot): string | undefined {
  const target = snapshot.follow(value, MAX_ARGUMENT);
  const isLink = (cell: Value): boolean =>
    cell === null || snapshot.follow(cell, 1)?.kind === 'record';
  if (target?.kind !== 'record' || !target.cells.some(isLink)) return undefined;
  const { short, isNode } = briefly(value, snapshot);
  const isNamedLink = target.cells.some(
    (cell) => typeof cell === 'string' && /^(next|left|right)$/.test(cell),
  );
  return isNode && (isNamedLink || textOf(value, snapshot).length > MAX_ARGUMENT)
    ? `node ${short}`
    : undefined;
}

/** As it was when it was returned. */
export function resultOf({ recording, result, end }: RecordedCall): string | undefined {
  if (result === undefined) return undefined;
  const snapshot = new Snapshot(recording, end);
  return nodeText(result, snapshot) ?? textOf(result, snapshot, MAX_RESULT);
}
