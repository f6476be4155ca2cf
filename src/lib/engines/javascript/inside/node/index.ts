import type { Bridge } from '../bridge';
import type { Hooks } from '../tracing/hooks';
import { addGlobals } from './globals';
import { Rejections } from './rejections';
import { createTimers } from './timers';

/** What the instrumented code is. It returns the main program. */
export type ProgramFactory = (
  hooks: Hooks,
  require: (name: string) => unknown,
  settled: Rejections['settled'],
) => () => unknown;

/** Node's event loop. The engine runs the promises' jobs between its turns. */
interface EventLoop {
  start(factory: ProgramFactory): void;
  /** False once the program has ended. */
  turn(): boolean;
}

export function startNode(bridge: Bridge, hooks: Hooks): EventLoop {
  const timers = createTimers();
  const rejections = new Rejections(() => hooks.currentLine());
  const { process, announceExit, require, exports } = addGlobals(bridge, hooks, timers);

  /** Ends the run, unless the program listens for errors that nothing has caught. */
  function fail(error: unknown, madeAt?: number): void {
    if (process.emit('uncaughtException', error, 'uncaughtException')) return;
    const line = Object.is(hooks.thrown?.value, error) ? hooks.thrown?.line : madeAt;
    announceExit(1);
    // With no memory left, QuickJS throws null.
    if (error === null && line === undefined) throw error;
    if (error instanceof Error)
      throw { name: error.name, message: error.message, stack: error.stack, line };
    throw {
      message: `Uncaught ${typeof error === 'string' ? error : bridge.util().inspect(error)}`,
      line,
    };
  }

  /** An error counts as something done. */
  function attempt(task: () => boolean): boolean {
    hooks.site = 0;
    try {
      return task();
    } catch (error) {
      fail(error);
      return true;
    }
  }

  return {
    start: (factory) =>
      void attempt(() => {
        const result = factory(hooks, require, rejections.settled).call(exports);
        // A module runs as a promise's job, so the other jobs come before its ticks.
        return result instanceof Promise || timers.runTicks();
      }),
    turn() {
      if (attempt(timers.runTicks)) return true;
      const unhandled = rejections.takeUnhandled();
      for (const { reason, line } of unhandled) {
        if (!process.emit('unhandledRejection', reason)) fail(reason, line);
      }
      if (unhandled.length > 0) return true;
      if (attempt(timers.runTimer)) return (attempt(timers.runTicks), true);
      announceExit(undefined);
      hooks.finish();
      return false;
    },
  };
}
