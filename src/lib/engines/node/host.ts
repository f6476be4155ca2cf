import type { Ending, Program } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import { Recording } from '$lib/recording/recording';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { ENGINES, type EngineFiles } from '../languages';
import { GRACE_MS, type Report } from '../protocol';

export interface ThreadData {
  /** Where the engine's files are. */
  readonly folder: string;
  readonly engine: EngineFiles;
  readonly port: MessagePort;
}

export interface EngineSource {
  /** Where the engines' files are. */
  readonly folder: string;
  /** Where the build has put thread.ts. */
  readonly script: string;
}

/** An engine keeps to the memory limit too, and needs room of its own besides. */
const HEAP_MB = 4 * LIMITS.memory;
/** One engine in a thread of its own. This is no sandbox. */
class EngineThread {
  private readonly port: MessagePort;
  private readonly worker: Worker;
  private onreport: (report: Report) => void = () => undefined;

  constructor({ folder, script }: EngineSource, engine: EngineFiles) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1.on('message', (report: Report) => this.onreport(report));
    this.worker = new Worker(script, {
      workerData: { folder, engine, port: port2 } satisfies ThreadData,
      transferList: [port2],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      // What gets past the engine must not mix with the command's own output.
      stdout: true,
      stderr: true,
    });
    this.worker.stdout.resume();
    this.worker.stderr.resume();
    this.worker.on('error', (error: NodeJS.ErrnoException) =>
      this.onreport(
        error?.code === 'ERR_WORKER_OUT_OF_MEMORY'
          ? { kind: 'ending', ending: { kind: 'limit', limit: 'memory' } }
          : { kind: 'broken', message: String(error) },
      ),
    );
  }

  started(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.onreport = (report) =>
        report.kind === 'idle'
          ? resolve()
          : reject(new Error('message' in report ? report.message : report.kind));
    });
  }

  /** `isIdle` says whether it can take another program. */
  run(
    program: Program,
    onevents: (json: string) => void,
  ): Promise<{ ending: Ending; isIdle: boolean }> {
    return new Promise((resolve) => {
      let ending: Ending | undefined;
      const finish = (isIdle: boolean): void => {
        clearTimeout(timer);
        this.onreport = () => undefined;
        resolve({ ending: ending ?? { kind: 'limit', limit: 'time' }, isIdle });
      };
      let timer = setTimeout(finish, LIMITS.time * 1000 + GRACE_MS, false);
      this.onreport = (report) => {
        if (report.kind === 'idle') return finish(true);
        if (report.kind === 'events') return ending ? undefined : onevents(report.json);
        if (report.kind === 'broken') {
          ending ??= { kind: 'unsupported', message: report.message };
          return finish(false);
        }
        ending ??= report.ending;
        clearTimeout(timer);
        timer = setTimeout(finish, GRACE_MS, false);
      };
      this.port.postMessage(program);
    });
  }

  async end(): Promise<void> {
    this.port.removeAllListeners('message').close();
    await this.worker.terminate();
  }
}

/** Runs programs one at a time, and keeps each engine warm until it is closed. */
export class EngineThreads {
  private readonly idle = new Map<string, EngineThread>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly source: EngineSource) {}

  /** It rejects if the engine cannot start. */
  record(program: Program): Promise<Recording> {
    const recording = this.queue.then(() => this.run(program));
    this.queue = recording.catch(() => undefined);
    return recording;
  }

  async close(): Promise<void> {
    const threads = [...this.idle.values()];
    this.idle.clear();
    await Promise.all(threads.map((thread) => thread.end()));
  }

  private async run(program: Program): Promise<Recording> {
    const engine = ENGINES[program.language];
    const key = String(engine.others);
    const warm = this.idle.get(key);
    const thread = warm ?? new EngineThread(this.source, engine);
    this.idle.delete(key);
    try {
      if (!warm) await thread.started();
      const batches: string[] = [];
      const { ending, isIdle } = await thread.run(program, (json) => batches.push(json));
      if (isIdle) this.idle.set(key, thread);
      const recording = new Recording(program);
      recording.ending = ending;
      for (const batch of batches) recording.addBatch(batch);
      return recording;
    } finally {
      if (!this.idle.has(key)) await thread.end();
    }
  }
}
