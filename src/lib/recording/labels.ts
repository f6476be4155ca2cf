import { isReceiver, type Definition } from './events';
import type { RecordedCall } from './recorded-call';
import type { Recording } from './recording';
import type { CallRoles } from './roles';
import { Snapshot } from './snapshot';
import { clipped, textOf } from './text';
import { isReference, pairsIn, sameValue, type Value } from './values';

const SAMPLE = 300;
const MAX_ITEMS = 8;
const MAX_DEPTH = 4;
const NAMING_FIELD =
  /^(v|val|value|key|data|datum|name|id|label|title|tag|type|op|item|elem\w*|info|head|first)$/i;
const MAX_TEXT = 14;

/** Which parameters a recursion changes. One that is always the same object tells no call from another. */
export function changingIn({ calls }: Recording, definition: Definition): boolean[] {
  const own: RecordedCall[] = [];
  for (const call of calls) if (call.definition === definition && own.push(call) === SAMPLE) break;
  const [first] = own;
  const isSame = (call: RecordedCall, index: number): boolean => {
    const [a = null, b = null] = [call.values[index], first?.values[index]];
    if (sameValue(a, b)) return true;
    // C++ copies what is passed by value.
    const copies =
      /^c(pp)?$/.test(call.recording.program.language) && isReference(a) && a[1] === undefined;
    return (
      copies &&
      !!first &&
      Snapshot.atStartOf(call).follow(a, 1)?.kind !== 'record' &&
      textOf(a, Snapshot.atStartOf(call), 400) === textOf(b, Snapshot.atStartOf(first), 400)
    );
  };
  return definition.parameters.map((_, index) => own.some((call) => !isSame(call, index)));
}

/** A value in few characters, and in fewer still. An object goes by the first plain value in it. */
export function briefly(
  value: Value,
  snapshot: Snapshot,
  depth = 0,
): { long: string; short: string; isNode?: boolean } {
  // A list may hold itself.
  if (depth > MAX_DEPTH) return { long: '…', short: '…' };
  const inner = (item: Value): ReturnType<typeof briefly> => briefly(item, snapshot, depth + 1);
  const target = snapshot.follow(value, 2 * MAX_ITEMS + 2);
  const plain = (item: Value): string => textOf(item, snapshot, MAX_TEXT);
  if (!target || target.kind === 'string') {
    const long = plain(value);
    return { long, short: value === null ? '∅' : long.replace(/^(['"])(.+)\1$/, '$2') };
  }
  if (target.kind === 'value') return inner(target.value);
  if (target.kind === 'record' || target.kind === 'map') {
    const isPlain = (item: Value): boolean =>
      item !== null && (snapshot.follow(item, 1)?.kind ?? 'string') === 'string';
    const pairs = pairsIn(target.cells);
    // Without a class, a key may itself be data, such as the name of a file.
    const isKeyed = target.kind === 'map' || target.type === 'Object';
    const field = pairs.find(
      ([key, item]) => isPlain(item) && (!isKeyed || NAMING_FIELD.test(String(key))),
    )?.[1];
    if (field === undefined && isKeyed) {
      const keys = pairs.slice(0, 2).map(([key]) => inner(key).short);
      const [long = '', short = ''] = [keys, keys.slice(0, 1)].map(
        (some) => `{${[...some, ...(pairs.length > some.length ? ['…'] : [])].join(' ')}}`,
      );
      return { long, short };
    }
    const short = field === undefined ? target.type : inner(field).short;
    return { long: short, short, isNode: field !== undefined };
  }
  const items = target.cells.slice(0, MAX_ITEMS).map((item) => inner(item).short);
  const long =
    clipped(`[${items.join(' ')}${target.cells.length > MAX_ITEMS ? ' …' : ''}`, 3 * MAX_ITEMS) +
    ']';
  const isNested = target.cells.some((item) => snapshot.follow(item, 1)?.kind === 'list');
  const shown =
    isNested && long.length > MAX_TEXT
      ? `[${items.length > 0 ? clipped(items[0] ?? '', 8) : ''} …]`
      : long;
  return {
    long: isNested && long.length <= 3 * MAX_ITEMS ? long : shown,
    short: items.length > 3 ? `[${clipped(items[0] ?? '', 6)} …]` : shown,
  };
}

/**
 * Gives a call's labels, longest first. They show only what tells it from its parent, as in `fib(3)`,
 * `place(row 2)`, `height(node 3)` and `sort [5 2 8]`. A board may say that better.
 */
export function labeller(
  recording: Recording,
  roles: CallRoles,
  byBoard: (call: RecordedCall) => readonly string[] | undefined,
): (call: RecordedCall) => readonly string[] {
  const changing = new Map<Definition, boolean[]>();

  return (call) => {
    const { definition } = call;
    const { name } = roles.definitionOf(call);
    if (!name || roles.roleOf(call) === 'worker') return [name];
    const told = byBoard(call);
    if (told?.[0])
      return [
        told[0].startsWith('(') ? name + told[0] : `${name} ${told[0]}`,
        ...told.map((text) => text.replace(/^\((.+)\)$/, '$1')),
      ];

    const recurses = roles.recursive.includes(definition);
    if (recurses && !changing.has(definition))
      changing.set(definition, changingIn(recording, definition));
    const varies = changing.get(definition);
    const snapshot = Snapshot.atStartOf(call);
    const all = call.arguments.flatMap(([parameter, value], index) => {
      const changes = varies?.includes(true) ? varies[index] : !isReceiver(parameter);
      // A wrapper takes its arguments as one tuple.
      const target = definition.byName && snapshot.follow(value);
      const isRest = definition.byName && typeof value === 'object' && value && 'tuple' in value;
      if (!changes || (target && target.kind === 'map')) return [];
      return (
        (isRest ? value.tuple : [value])
          .map((item) => ({ parameter, ...briefly(item, snapshot) }))
          // A place for an answer holds nothing yet.
          .filter(({ long }) => long !== '?')
      );
    });
    const given = definition.parameters.filter((parameter) => !isReceiver(parameter.name)).length;
    const [only, other] = all;
    const isDestructured =
      !!definition.byName && recurses && recording.program.language === 'javascript';
    const needsName = (one: (typeof all)[number]): boolean =>
      !!one.isNode ||
      isDestructured ||
      (recurses && !other && given > 1 && !one.long.startsWith('['));
    const long = all
      .map((one) =>
        needsName(one) ? `${one.isNode ? 'node' : one.parameter} ${one.long}` : one.long,
      )
      .join(', ');
    const full = only && !other && long.startsWith('[') ? `${name} ${long}` : `${name}(${long})`;
    if (!recurses && name === definition.name) return [full, name];
    const bare = all.map((one) => one.long).join(', ');
    return [...new Set([full, bare, all.map((one) => one.short).join(',')])].filter(Boolean);
  };
}
