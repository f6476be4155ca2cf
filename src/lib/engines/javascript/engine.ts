import { LIMITS } from '$lib/recording/limits';
import { type Limit } from '$lib/recording/events';
import type { Ending, Program } from '$lib/recording/events';
import type { Engine, Files, Wire } from '../protocol';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { instrument, type Instrumented } from './instrument';

const FILE = 'program.js';
const PAGES_IN_MB = 16;
/** With more, the browser's own stack would overflow first. */
const STACK_BYTES = 200_000;

interface Thrown {
  readonly name?: string;
  readonly message?: string;
  readonly stack?: string;
}

function endingFor(thrown: Thrown | string | null): Ending {
  if (typeof thrown !== 'object') return { kind: 'error', message: `Uncaught ${thrown}` };
  // With no memory left, QuickJS cannot even make the error.
  const { name = 'Error', message = '', stack = '' } = thrown ?? { message: 'out of memory' };
  if (/^(out of memory|string too long)$/.test(message)) return { kind: 'limit', limit: 'memory' };
  if (message === 'stack overflow') return { kind: 'limit', limit: 'depth' };
  const line = Number(/program\.js:(\d+)/.exec(stack)?.[1]) || undefined;
  return name === 'Unsupported'
    ? { kind: 'unsupported', message, line }
    : { kind: 'error', message: `${name}: ${message}`, line };
}

/** Handles are never freed: each run has an instance of its own, which is dropped whole. */
function execute(
  vm: QuickJSContext,
  program: Instrumented,
  job: Program,
  wire: Wire,
  scripts: Scripts,
): void {
  const deadline = Date.now() + LIMITS.time * 1000;
  let cutOff: Ending | undefined;
  vm.runtime.setMaxStackSize(STACK_BYTES);
  vm.runtime.setInterruptHandler(() => {
    if (Date.now() > deadline) cutOff ??= { kind: 'limit', limit: 'time' };
    return cutOff !== undefined;
  });

  const evaluate = (code: string, file = 'towerstep.js'): QuickJSHandle =>
    vm.unwrapResult(vm.evalCode(code, file, { type: 'global' }));
  const bridge = evaluate(`(${JSON.stringify({ input: job.input, places: program.places })})`);
  let util: QuickJSHandle | undefined;
  for (const [name, action] of Object.entries<(value: QuickJSHandle) => QuickJSHandle | undefined>({
    send: (json) => void wire.send(vm.getString(json)),
    halt: (limit) => void (cutOff = { kind: 'limit', limit: vm.getString(limit) as Limit }),
    exit: () => void (cutOff = { kind: 'finished' }),
    util: () =>
      (util ??= evaluate(
        `(function (exports, module, URL, Atomics) {${scripts.util}\nreturn module.exports })({}, {}, class {}, {})`,
      )).dup(),
  })) {
    vm.setProp(bridge, name, vm.newFunction(name, action));
  }
  evaluate(`globalThis.Atomics ??= {};${scripts.inside}`);
  const session = vm.unwrapResult(vm.callFunction(evaluate('$open'), vm.undefined, bridge));
  const ask = (method: string, ...values: QuickJSHandle[]): unknown =>
    vm.dump(vm.unwrapResult(vm.callMethod(session, method, values)));

  let ending: Ending = { kind: 'finished' };
  try {
    ask('start', evaluate(program.code, FILE));
    do vm.unwrapResult(vm.runtime.executePendingJobs());
    while (!cutOff && ask('turn'));
    if (!cutOff) ask('finish');
  } catch (error) {
    if (!(error instanceof Error && 'cause' in error)) throw error;
    ending = endingFor(error.cause as Thrown);
  }
  vm.runtime.removeInterruptHandler();
  vm.callMethod(session, 'flush', []);
  wire.end(cutOff ?? ending);
}

type Scripts = Record<'inside' | 'util', string>;

export async function javascriptEngine(files: Files): Promise<Engine> {
  const textOf = (name: string): string => new TextDecoder().decode(files[name]);
  const scripts = { inside: textOf('javascript-inside.js'), util: textOf('node-util.js') };
  const wasmModule = await WebAssembly.compile(files['quickjs.wasm'] as ArrayBuffer);

  return async (job, wire) => {
    let program: Instrumented;
    try {
      program = instrument(job.source);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const { loc } = error as { loc?: { line: number } };
      const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, '')}`;
      return wire.end({ kind: 'error', message, line: loc?.line });
    }
    wire.send(JSON.stringify([['outline', program.definitions]]));
    // QuickJS's own memory limit does not hold, but that of its memory does.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_IN_MB,
      maximum: LIMITS.memory * PAGES_IN_MB,
    });
    const quickjs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule, wasmMemory, wasmLocation: 'quickjs.wasm' }),
    );
    execute(quickjs.newContext(), program, job, wire, scripts);
  };
}
