import { LIMIT_NAMES, type Ending, type Event } from './events';
import { OBJECT_KINDS } from './values';

// Events come from a file, or from a stranger's program, so they may be anything at all.

/** Showing a call takes time by the square of this. */
const MAX_PARAMETERS = 1000;
/** Sums and products of these are still numbers. */
const MAX_COORDINATE = 1e100;

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const count: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const coordinate: Check = (value) => typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;
const width: Check = (value) => coordinate(value) && (value as number) >= 0;
const corners: Check = (value) =>
  Array.isArray(value) && value.length >= 6 && value.length % 2 === 0 && value.every(coordinate);
/** It ends up in a style, so it can be nothing but a colour. */
const colour: Check = (value) => typeof value === 'string' && /^#[\da-f]{6}$/.test(value);

const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const oneOf =
  (...choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const either =
  (...checks: Check[]): Check =>
  (value) =>
    checks.some((check) => check(value));
const listOf =
  (check: Check, most = Infinity): Check =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(check);
const row =
  (...checks: Check[]): Check =>
  (value) =>
    Array.isArray(value) &&
    value.length <= checks.length &&
    checks.every((check, index) => check(value[index]));

function fields(checks: Record<string, Check>): Check {
  const entries = Object.entries(checks);
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    entries.every(([name, check]) => check(Reflect.get(value, name)));
}

/** Values and endings are told apart by their fields, so one may have no others. */
function only(checks: Record<string, Check>): Check {
  const has = fields(checks);
  return (value) =>
    has(value) && Object.keys(value as object).every((name) => Object.hasOwn(checks, name));
}

const scalar = either(
  (value) => value === null || Number.isFinite(value) || text(value) || flag(value),
  only({ char: text }),
  only({ number: text }),
  only({ word: text }),
);

const value = either(
  scalar,
  row(count, optional(Number.isSafeInteger)),
  only({ tuple: listOf(scalar) }),
  only({ call: count, variable: text }),
);

const definition = fields({
  name: text,
  owner: optional(text),
  isStatic: optional(flag),
  parameters: listOf(fields({ name: text, type: optional(text) }), MAX_PARAMETERS),
  byName: optional(flag),
  line: count,
  lastLine: count,
  recursive: flag,
  uses: optional(listOf(text)),
});

const EVENTS = new Map<unknown, Check>(
  Object.entries({
    define: row(text, definition),
    call: row(text, count, count, listOf(value), optional(count), optional(count)),
    return: row(text, count, optional(value)),
    throw: row(text, count),
    print: row(text, count, text),
    stderr: row(text, text),
    cut: row(text, oneOf('calls', 'output')),
    line: row(text, count, optional(count)),
    set: row(text, text, value, optional(count)),
    unset: row(text, text, optional(count)),
    new: row(text, count, oneOf(...OBJECT_KINDS), text, listOf(value)),
    write: row(text, count, count, value),
    splice: row(text, count, count, count, listOf(value)),
    yield: row(text, count, value),
    stroke: row(text, count, colour, width, coordinate, coordinate, coordinate, coordinate),
    dot: row(text, count, colour, width, coordinate, coordinate),
    fill: row(text, count, colour, count, corners),
    turtle: row(text, count, coordinate, coordinate, coordinate),
    clear: row(text, optional(count)),
    background: row(text, colour),
    scale: row(text, coordinate, coordinate),
  } satisfies Record<Event[0], Check>),
);

export const isEvent = (event: unknown): event is Event =>
  Array.isArray(event) && EVENTS.get(event[0])?.(event) === true;

const ending = either(
  only({ kind: oneOf('finished', 'stopped') }),
  only({ kind: oneOf('limit'), limit: oneOf(...LIMIT_NAMES) }),
  only({ kind: oneOf('error', 'unsupported'), message: text, line: optional(count) }),
);

export const isEnding = (given: unknown): given is Ending => ending(given);
