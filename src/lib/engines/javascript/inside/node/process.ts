import type { Write } from './console';
import { EventEmitter } from './events';
import { refusing, tagged, type Refuse } from './library';
import type { Timers } from './timers';

const LACKING = `abort arch chdir cpuUsage cwd emitWarning execArgv execPath kill memoryUsage openStdin
  pid resourceUsage version versions`;

export interface OutputStream {
  write(data: unknown): boolean;
}

export function outputStream(
  fd: number,
  write: Write,
  timers: Timers,
  refuse: Refuse,
): OutputStream {
  const stream = Object.assign(tagged('WriteStream', new EventEmitter()), {
    fd,
    write(data: unknown, ...rest: unknown[]): boolean {
      write(data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data));
      const done = rest.at(-1);
      if (typeof done === 'function') timers.nextTick(() => done());
      return true;
    },
  });
  return refusing(stream, `process.std${fd === 1 ? 'out' : 'err'}.`, 'end cork uncork', refuse);
}

interface Streams {
  readonly stdin: object;
  readonly stdout: OutputStream;
  readonly stderr: OutputStream;
}

export interface ProcessParts {
  readonly process: EventEmitter & Streams;
  readonly performance: object;
  /** Calls the listeners for `exit`, the first time. */
  announceExit(code: unknown): void;
}

/** `halt` ends the run, once the listeners for `exit` have had their turn. */
export function processOf(
  streams: Streams,
  timers: Timers,
  halt: () => never,
  refuse: Refuse,
): ProcessParts {
  const start = Date.now();
  const elapsed = (): number => Date.now() - start;
  function hrtime([seconds, nanoseconds] = [0, 0]): number[] {
    const ms = elapsed() - seconds * 1e3 - nanoseconds / 1e6;
    return [Math.floor(ms / 1e3), Math.round((ms % 1e3) * 1e6)];
  }
  let hasExited = false;
  function announceExit(code: unknown): void {
    if (hasExited) return;
    hasExited = true;
    process.exitCode = code ?? process.exitCode;
    process.emit('exit', process.exitCode ?? 0);
  }
  const process = Object.assign(tagged('process', new EventEmitter()), streams, {
    argv: ['node', 'program.js'],
    env: {},
    platform: 'linux',
    exitCode: undefined as unknown,
    nextTick: timers.nextTick,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(elapsed()) * 1_000_000n }),
    uptime: () => elapsed() / 1e3,
    exit: (code?: unknown): never => (announceExit(code), halt()),
  });
  return {
    process: refusing(process, 'process.', LACKING, refuse),
    performance: refusing(
      tagged('Performance', { now: elapsed, timeOrigin: start }),
      'performance.',
      'mark measure timerify',
      refuse,
    ),
    announceExit,
  };
}
