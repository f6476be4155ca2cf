import { Unsupported, type Bridge } from './bridge';

type Method = (...values: unknown[]) => void;

const isPlain = (value: unknown): boolean =>
  typeof value === 'string' ||
  typeof value === 'boolean' ||
  (typeof value === 'number' && !Object.is(value, -0));

/** Prints as Node's does. What goes to standard error, or tells the time, is left out. */
export function consoleOf(print: (text: string) => void, bridge: Bridge): Record<string, Method> {
  let indent = '';
  function log(...values: unknown[]): void {
    const simple = values.every(isPlain) && (values.length < 2 || !String(values[0]).includes('%'));
    const text = simple ? values.join(' ') : bridge.util().format(...values);
    print(`${indent ? text.replace(/^/gm, indent) : text}\n`);
  }
  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += '  ';
  }
  const lacking = (name: string) => (): never => {
    throw new Unsupported(`console.${name}`);
  };
  const silent = ['error', 'warn', 'trace', 'time', 'timeEnd', 'assert', 'clear'];
  return {
    log,
    info: log,
    debug: log,
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    ...Object.fromEntries(silent.map((name) => [name, () => undefined])),
    ...Object.fromEntries(['table', 'dir', 'count'].map((name) => [name, lacking(name)])),
  };
}
