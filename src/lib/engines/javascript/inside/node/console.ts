import type { Util } from '../bridge';
import { tagged } from './library';
import { tableOf } from './table';

export type Write = (text: string) => void;

const isPlain = (value: unknown): boolean =>
  typeof value === 'string' ||
  typeof value === 'boolean' ||
  (typeof value === 'number' && !Object.is(value, -0));

const duration = (ms: number): string => (ms < 1000 ? `${ms}ms` : `${(ms / 1000).toFixed(3)}s`);

/** Prints as Node's does. */
export function consoleOf(print: Write, printError: Write, util: () => Util): Partial<Console> {
  let indent = '';
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();

  function format(values: unknown[]): string {
    const simple = values.every(isPlain) && (values.length < 2 || !String(values[0]).includes('%'));
    return simple ? values.join(' ') : util().format(...values);
  }
  const logTo =
    (write: Write) =>
    (...values: unknown[]): void =>
      write(`${indent ? format(values).replace(/^/gm, indent) : format(values)}\n`);
  const [log, error] = [logTo(print), logTo(printError)];

  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += '  ';
  }
  function timeLog(label = 'default', ...values: unknown[]): void {
    const start = starts.get(`${label}`);
    if (start === undefined) error(`Warning: No such label '${label}'`);
    else log(`${label}: ${duration(Date.now() - start)}`, ...values);
  }

  return tagged('console', {
    log,
    info: log,
    debug: log,
    dirxml: log,
    error,
    warn: error,
    trace: (...values: unknown[]) =>
      error(values.length > 0 ? `Trace: ${format(values)}` : 'Trace'),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) error(`Assertion failed${values.length > 0 ? `: ${format(values)}` : ''}`);
    },
    dir: (value: unknown, options?: object) =>
      log(util().inspect(value, { customInspect: false, ...options })),
    table: (data: unknown, columns?: string[]) =>
      log(typeof data === 'object' && data !== null ? tableOf(data, columns, util()) : data),
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    count(label = 'default'): void {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      log(`${label}: ${count}`);
    },
    countReset: (label = 'default') => void counts.delete(`${label}`),
    time: (label = 'default') => void starts.set(`${label}`, starts.get(`${label}`) ?? Date.now()),
    timeLog,
    timeEnd(label = 'default'): void {
      timeLog(label);
      starts.delete(`${label}`);
    },
    // Node clears only a terminal.
    clear: () => undefined,
  });
}
