import type { Ending, Program } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSRuntime,
} from 'quickjs-emscripten-core';
import type { Engine, Files, Observer, RunOptions } from '../protocol';
import { callHost } from './host-library';
import { lineInStack } from './inside/bridge';
import { instrument, type Instrumented } from './instrument';
import { problemOf } from './instrument/parse';
import { entriesOf, HAS_OWN_STACKS } from './own-stack';

const FILE = 'program.js';
const PAGES_IN_MB = 16;
/** Room for the deepest calls that are allowed, even through the library's callbacks. */
const STACK_BYTES = 3_000_000;

type Scripts = Record<'inside' | 'util', string>;

interface Thrown {
  readonly name?: string;
  readonly message?: string;
  readonly stack?: string;
  /** Of the statement that threw something other than an `Error`. */
  readonly line?: number;
}

function endingFor(thrown: Thrown | string | null): Ending {
  if (typeof thrown !== 'object') return { kind: 'error', message: `Uncaught ${thrown}` };
  // With no memory left, QuickJS cannot even make the error.
  const { name, message = '', stack, line } = thrown ?? { message: 'out of memory' };
  if (/^(out of memory|string too long)$/.test(message)) return { kind: 'limit', limit: 'memory' };
  if (message === 'stack overflow') return { kind: 'limit', limit: 'depth' };
  return {
    kind: 'error',
    message: name ? `${name}: ${message}` : message,
    line: lineInStack(stack) ?? line,
  };
}

const evaluate = (realm: QuickJSContext, code: string, file = 'towerstep.js'): QuickJSHandle =>
  realm.unwrapResult(realm.evalCode(code, file, { type: 'global' }));

function outcomeOf(vm: QuickJSContext, promise: QuickJSHandle): QuickJSHandle {
  const [state, outcome] = [vm.getPromiseState(promise), vm.newObject()];
  if (state.type === 'fulfilled') vm.setProp(outcome, state.type, state.value);
  if (state.type === 'rejected') vm.setProp(outcome, state.type, state.error);
  return outcome;
}

/** Handles are never freed: each run has an instance of its own, which is dropped whole. */
async function execute(
  runtime: QuickJSRuntime,
  { code, sites, definitions }: Instrumented,
  { source, input, seconds = LIMITS.time }: Program & RunOptions,
  observer: Observer,
  scripts: Scripts,
): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  const isOver = (): boolean => observer.wanted === 'nothing' || Date.now() > deadline;
  const [vm, tracing] = [runtime.newContext(), runtime.newContext()];
  const data = (value: unknown): QuickJSHandle => evaluate(tracing, `(${JSON.stringify(value)})`);
  const ask = (object: QuickJSHandle, method: string, ...values: QuickJSHandle[]): QuickJSHandle =>
    vm.unwrapResult(vm.callMethod(object, method, values));

  const end = (ending: Ending): void =>
    observer.end(isOver() ? { kind: 'limit', limit: 'time' } : ending);
  const { call, runJobs, callAtOnce } = entriesOf(vm);

  const bridge = data({ source, input, sites });
  let util: QuickJSHandle | undefined;
  for (const [name, action] of Object.entries<(value: QuickJSHandle) => QuickJSHandle | undefined>({
    observeAll: (json) => vm.newString(observer.observeAll(vm.getString(json))),
    end: (json) => void end(JSON.parse(vm.getString(json))),
    callHost: (json) => vm.newString(callHost(vm.getString(json))),
    ...(HAS_OWN_STACKS && { onNewStack: callAtOnce }),
    outcomeOf: (promise) => outcomeOf(vm, promise),
    util: () =>
      (util ??= evaluate(
        vm,
        `(function (exports, module, URL) {globalThis.Atomics ??= {};${scripts.util}\nreturn module.exports })({}, {}, class {})`,
      )).dup(),
  })) {
    vm.setProp(bridge, name, vm.newFunction(name, action));
  }
  for (const realm of [vm, tracing]) evaluate(realm, scripts.inside);
  const hooks = ask(tracing.global, '$$hooks', bridge, vm.global, data(definitions));

  runtime.setMaxStackSize(STACK_BYTES);
  runtime.setInterruptHandler(isOver);
  let ending: Ending = { kind: 'finished' };
  try {
    const turn = ask(vm.global, '$$node', bridge, hooks, evaluate(vm, code, FILE));
    while (!isOver() && (await call(turn))) await runJobs();
  } catch (error) {
    if (!(error instanceof Error && 'cause' in error)) throw error;
    ending = endingFor(error.cause as Thrown);
  } finally {
    // Even if the host's own stack has overflowed, the run so far can be shown.
    runtime.removeInterruptHandler();
    vm.callMethod(hooks, 'flush', []);
  }
  end(ending);
}

export async function javascriptEngine(files: Files): Promise<Engine> {
  const textOf = (name: string): string => new TextDecoder().decode(files[name]);
  const scripts = { inside: textOf('javascript-inside.js'), util: textOf('node-util.js') };
  const wasmModule = await WebAssembly.compile(files['quickjs.wasm'] as ArrayBuffer);

  return async (program, observer) => {
    let instrumented: Instrumented;
    try {
      instrumented = instrument(program.source);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return observer.end({ kind: 'error', ...problemOf(program.source, error) });
    }
    for (const definition of instrumented.definitions) observer.observe(['define', definition]);
    // QuickJS's own memory limit does not hold, but that of its memory does.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_IN_MB,
      maximum: LIMITS.memory * PAGES_IN_MB,
    });
    const quickjs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule, wasmMemory, wasmLocation: 'quickjs.wasm' }),
    );
    await execute(quickjs.newRuntime(), instrumented, program, observer, scripts);
  };
}
