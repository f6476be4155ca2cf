import type { Util } from '../bridge';
import { assertOf, isDeepStrictEqual } from './assert';
import { EventEmitter, type Listener } from './events';
import type { inputReaders } from './input';
import { tagged, type Refuse } from './library';
import type { OutputStream } from './process';
import type { Timers } from './timers';

interface Parts {
  readonly process: { readonly stdout: OutputStream; readonly stderr: OutputStream };
  readonly performance: object;
  readonly readers: ReturnType<typeof inputReaders>;
  readonly timers: Timers;
  readonly util: () => Util;
  readonly refuse: Refuse;
}

const promisify =
  (action: Listener) =>
  (...values: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) =>
      action(...values, (error: unknown, result: unknown) =>
        error ? reject(error) : resolve(result),
      ),
    );

/** A module's other members are refused by name. */
function partial(name: string, members: object, refuse: Refuse): object {
  const module: object = new Proxy(
    typeof members === 'function' ? members : tagged(name, members),
    {
      get(_, key) {
        // `await` asks everything for its `then`.
        if (key in members || typeof key === 'symbol' || key === 'then')
          return Reflect.get(members, key);
        return key === 'default' ? module : refuse(`${name}.${key}`);
      },
    },
  );
  return module;
}

/** The modules that learners' programs use. */
export function requireOf({
  process,
  performance,
  readers,
  timers,
  util,
  refuse,
}: Parts): (name: string) => unknown {
  const { readFileSync, createInterface, prompt } = readers;
  const { setTimeout } = timers.functions;
  function writeSync(file: unknown, data: string | Uint8Array): number {
    if (file === 1 || file === '/dev/stdout') process.stdout.write(data);
    else if (file === 2 || file === '/dev/stderr') process.stderr.write(data);
    else refuse(`Writing to the file '${String(file)}'`);
    return (typeof data === 'string' ? new TextEncoder().encode(data) : data).length;
  }
  const sleep = (ms: number, value: unknown): Promise<unknown> =>
    new Promise((resolve) => setTimeout(resolve, ms, value));
  const makers: Record<string, () => object> = {
    assert: () => assertOf(util),
    'assert/strict': () => assertOf(util).strict,
    events: () => Object.assign(EventEmitter, { EventEmitter }),
    fs: () => ({ readFileSync, writeSync, writeFileSync: writeSync, appendFileSync: writeSync }),
    os: () => ({ EOL: '\n' }),
    perf_hooks: () => ({ performance }),
    readline: () => ({ createInterface, promises: { createInterface } }),
    'readline/promises': () => ({ createInterface }),
    timers: () => ({ ...timers.functions }),
    'timers/promises': () => ({ setTimeout: sleep }),
    util: () => ({
      ...util(),
      isDeepStrictEqual,
      promisify: (action: Listener) => (action === setTimeout ? sleep : promisify(action)),
      TextEncoder,
      TextDecoder,
    }),
  };
  const modules = new Map<string, unknown>(
    Object.entries({ process, console, 'prompt-sync': () => prompt }),
  );
  return (given) => {
    const name = given.replace(/^node:/, '');
    const make = Object.hasOwn(makers, name) ? makers[name] : undefined;
    if (make && !modules.has(name)) modules.set(name, partial(name, make(), refuse));
    return modules.get(name) ?? refuse(`Cannot find module '${given}'`);
  };
}
