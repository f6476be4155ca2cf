import type { Ending, Program } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { ENGINES, type EngineFiles } from '../languages';
import { GRACE_MS, type Report } from '../protocol';

export interface ThreadData {
  /** Where the engine's files are. */
  readonly folder: string;
  readonly engine: EngineFiles;
  readonly port: MessagePort;
}

/** An engine keeps to the memory limit too, and needs room of its own besides. */
const HEAP_MB = 4 * LIMITS.memory;
/** The build puts thread.ts here. */
const THREAD_SCRIPT = 'engine-thread.js';

/**
 * Runs one program in a thread of its own, which is ended whatever the program does. This is no
 * sandbox. It rejects if the engine cannot start.
 */
export async function runInThread(
  folder: string,
  program: Program,
  onevents: (json: string) => void,
): Promise<Ending> {
  const { port1: port, port2 } = new MessageChannel();
  const worker = new Worker(new URL(THREAD_SCRIPT, import.meta.url), {
    workerData: { folder, engine: ENGINES[program.language], port: port2 } satisfies ThreadData,
    transferList: [port2],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    // What gets past the engine must not mix with the command's own output.
    stdout: true,
    stderr: true,
  });
  worker.stdout.resume();
  worker.stderr.resume();

  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Ending>((resolve, reject) => {
      const fail = (message: string): void =>
        timer ? resolve({ kind: 'unsupported', message }) : reject(new Error(message));
      port.on('message', (report: Report) => {
        if (report.kind === 'events') onevents(report.json);
        else if (report.kind === 'ending') resolve(report.ending);
        else if (report.kind === 'broken') fail(report.message);
        else if (!timer) {
          const stuck = { kind: 'limit', limit: 'time' } as const;
          timer = setTimeout(resolve, LIMITS.time * 1000 + GRACE_MS, stuck);
          port.postMessage(program);
        }
      });
      worker.on('error', (error: NodeJS.ErrnoException) => {
        if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ kind: 'limit', limit: 'memory' });
        else fail(String(error));
      });
    });
  } finally {
    clearTimeout(timer);
    port.removeAllListeners('message').close();
    await worker.terminate();
  }
}
