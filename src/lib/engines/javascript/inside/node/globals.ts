import { lineInStack, type Bridge, type Util } from '../bridge';
import type { Hooks } from '../tracing/hooks';
import { structuredClone } from './clone';
import { consoleOf } from './console';
import { inputReaders } from './input';
import { define, refusing, tagged } from './library';
import { requireOf } from './modules';
import { outputStream, processOf, type ProcessParts } from './process';
import { addLocales, textCoders } from './text';
import type { Timers } from './timers';

const LACKING = `AbortController AbortSignal Blob BroadcastChannel Buffer crypto CustomEvent DOMException
  Event EventTarget fetch FormData Headers Intl MessageChannel PerformanceObserver ReadableStream
  Request Response TransformStream URL URLSearchParams WebAssembly WritableStream`;

/** Node's `util` cannot see into QuickJS's promises. */
function showPromises(bridge: Bridge): void {
  define(Promise.prototype, Symbol.for('nodejs.util.inspect.custom'), function (this: object) {
    const [[state, value] = []] = Object.entries(bridge.outcomeOf(this));
    const text = state ? bridge.util().inspect(value) : '<pending>';
    return `Promise { ${state === 'rejected' ? '<rejected> ' : ''}${text} }`;
  });
}

/** What the event loop needs of them. */
interface Globals extends Pick<ProcessParts, 'process' | 'announceExit'> {
  require(name: string): unknown;
  readonly exports: object;
}

/** Gives the program Node's globals, and a few of the browser's. */
export function addGlobals(bridge: Bridge, hooks: Hooks, timers: Timers): Globals {
  const print = (text: string): void => hooks.print(text);
  const printError = (text: string): void => hooks.printError(text);
  const util = (): Util => bridge.util();
  const refuse = (message: string): never =>
    hooks.end({ kind: 'unsupported', message, line: lineInStack(new Error().stack) });

  const readers = inputReaders(bridge.input, print, timers.functions.setTimeout);
  const streams = {
    stdin: readers.stdin,
    stdout: outputStream(1, print, timers, refuse),
    stderr: outputStream(2, printError, timers, refuse),
  };
  const halt = (): never => hooks.end({ kind: 'finished' });
  const { process, performance, announceExit } = processOf(streams, timers, halt, refuse);
  const console = consoleOf(print, printError, util);
  const module = tagged('module', { exports: {} });
  Object.assign(globalThis, timers.functions, textCoders(bridge, refuse), {
    console,
    process,
    performance,
    module,
    exports: module.exports,
    global: globalThis,
    __filename: '/program.js',
    __dirname: '/',
    structuredClone,
    queueMicrotask: (task: () => void) => void Promise.resolve().then(() => void task()),
    // Tutorials for the browser read and print like this.
    prompt: readers.prompt,
    alert: console.log,
    document: {
      write: (...parts: unknown[]) => print(parts.join('').replace(/<\/?br\s*\/?>/gi, '\n')),
    },
  });
  const require = requireOf({ process, performance, readers, timers, util, refuse });
  Object.assign(globalThis, { require: Object.assign(require, { main: module }) });
  // Classes of errors call this to tidy their stack, which we never show.
  define(Error, 'captureStackTrace', () => undefined);
  refusing(globalThis, '', LACKING, refuse);
  addLocales(bridge);
  showPromises(bridge);
  return { process, announceExit, require, exports: module.exports };
}
