import { Tape } from '$lib/engines/tape';
import { Unsupported, type Bridge } from './bridge';
import { consoleOf } from './console';
import { Hooks } from './hooks';
import { inputModules } from './input';
import { lens } from './lens';

/** What the engine drives. */
interface Session {
  start(program: (hooks: Hooks) => unknown): void;
  /** Runs the next timer or input event. False when there is none. */
  turn(): boolean;
  finish(): void;
  flush(): void;
}

function open(bridge: Bridge): Session {
  const halted = (): never => {
    for (;;);
  };
  const tape = new Tape(lens, bridge.send, (limit) => (bridge.halt(limit), halted()));
  const hooks = new Hooks(tape, bridge.places);
  const print = (text: string): void => hooks.print(text);

  // Timers keep their order, and take no time.
  let now = 0;
  let timers: { due: number; task: () => void }[] = [];
  function setTimeout(task: (...values: unknown[]) => void, ms = 0, ...values: unknown[]): object {
    const timer = { due: now + Math.max(1, ms), task: () => task(...values) };
    timers.splice(timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }

  const { stdin, fs, readline, prompt } = inputModules(bridge.input, print, setTimeout);
  const console = consoleOf(print, bridge);
  const ignore = (): undefined => undefined;
  const process = {
    stdin,
    argv: ['node', 'program.js'],
    env: {},
    platform: 'linux',
    on: ignore,
    stdout: { write: (text: unknown) => (print(String(text)), true) },
    stderr: { write: ignore },
    exit: () => (tape.flush(), bridge.exit(), halted()),
  };
  const module = { exports: {} };
  function require(name: string): unknown {
    const plain = name.replace(/^node:|\/promises$/g, '');
    const found =
      plain === 'util'
        ? bridge.util()
        : { fs, readline, process, 'prompt-sync': () => prompt }[plain];
    if (!found) throw new Unsupported(`Cannot find module '${name}'`);
    return found;
  }

  Object.assign(globalThis, {
    process,
    module,
    exports: module.exports,
    prompt,
    setTimeout,
    setImmediate: setTimeout,
    require: Object.assign(require, { main: module }),
    clearTimeout: (timer: object) => (timers = timers.filter((other) => other !== timer)),
    console,
    performance: { now: () => Date.now() },
    // Tutorials for the browser print like this.
    alert: console.log,
    document: {
      write: (...parts: unknown[]) => print(parts.join('').replace(/<\/?br\s*\/?>/gi, '\n')),
    },
    global: globalThis,
  });

  // QuickJS has no locales. This is what Node does by default.
  for (const type of [Number, BigInt]) {
    type.prototype.toLocaleString = function (this: number | bigint): string {
      const [whole = '', ...fraction] = String(
        type === Number ? Number(Number(this).toFixed(3)) : this,
      ).split('.');
      return [whole.replace(/\B(?=(\d{3})+$)/g, ','), ...fraction].join('.');
    };
  }

  return {
    start(program) {
      const result = program.call(module.exports, hooks);
      if (result instanceof Promise) {
        result.catch((error) =>
          setTimeout(() => {
            throw error;
          }),
        );
      }
    },
    turn() {
      const timer = timers.shift();
      now = timer?.due ?? now;
      timer?.task();
      return timer !== undefined;
    },
    finish: () => hooks.finish(),
    flush: () => tape.flush(),
  };
}

Object.assign(globalThis, { $open: open });
