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

/**
 * Returns Node's event loop, as a function that takes one turn and is false once the program has
 * ended. The engine runs the promises' jobs between turns.
 */
export function startNode(bridge: Bridge, hooks: Hooks, factory: ProgramFactory): () => boolean {
  let hasStarted = false;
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

  function start(): boolean {
    hasStarted = true;
    const result = factory(hooks, require, rejections.settled).call(exports);
    // A module runs as a promise's job, so the other jobs come before its ticks.
    if (!(result instanceof Promise)) timers.runTicks();
    return true;
  }

  return () => {
    if (attempt(hasStarted ? timers.runTicks : start)) return true;
    const unhandled = rejections.takeUnhandled();
    for (const { reason, line } of unhandled) {
      if (!process.emit('unhandledRejection', reason)) fail(reason, line);
    }
    if (unhandled.length > 0 || attempt(timers.runTimer)) return true;
    announceExit(undefined);
    hooks.finish();
    return false;
  };
}
