import type {
  JSContextPointerPointer,
  JSValuePointer,
  QuickJSContext,
  QuickJSHandle,
} from 'quickjs-emscripten-core';

type Export<Values extends unknown[]> = (...values: Values) => JSValuePointer;

/**
 * A browser gives a worker half the stack of a page, which is too little for 500 calls that each go
 * through a callback, a generator or an async function. `WebAssembly.promising`, where there is one,
 * runs a function on a whole stack of its own.
 */
function onOwnStack<Values extends unknown[]>(
  run: Export<Values>,
): (...values: Values) => Promise<JSValuePointer> {
  return Reflect.get(WebAssembly, 'promising')?.(run) ?? run;
}

export const HAS_OWN_STACKS = 'promising' in WebAssembly;

/**
 * The ways into the program's code. The library's own are synchronous, so these call what is under
 * them. Each resolves to a result, or rejects with an error whose `cause` is what was thrown.
 */
export function entriesOf(vm: QuickJSContext): {
  call(action: QuickJSHandle): Promise<unknown>;
  runJobs(): Promise<unknown>;
  /** Nothing suspends the action, so it has ended when this returns. It must keep its own outcome. */
  callAtOnce(action: QuickJSHandle): undefined;
} {
  const [ffi, context, runtime] = [vm['ffi'], vm['ctx'].value, vm['rt'].value];
  const [call, runJobs] = [onOwnStack(ffi.QTS_Call), onOwnStack(ffi.QTS_ExecutePendingJob)];
  const lastContext = vm['module']._malloc(4) as JSContextPointerPointer;
  const valueAt = (pointer: JSValuePointer): unknown =>
    vm['memory'].heapValueHandle(pointer).consume(vm.dump);
  const fail = (cause: unknown): never => {
    throw new Error('The program has thrown', { cause });
  };
  return {
    async call(action) {
      const result = await call(context, action.value, vm.undefined.value, 0, 0 as never);
      const thrown = ffi.QTS_ResolveException(context, result);
      return thrown ? fail(valueAt(thrown)) : valueAt(result);
    },
    callAtOnce(action) {
      call(context, action.value, vm.undefined.value, 0, 0 as never).catch(() => undefined);
    },
    async runJobs() {
      const count = valueAt(await runJobs(runtime, -1, lastContext));
      return typeof count === 'number' ? count : fail(count);
    },
  };
}
