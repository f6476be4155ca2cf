import { LIMITS } from '$lib/recording/limits';
import type { Ending, Program } from '$lib/recording/events';
import { GRACE_MS, type Files, type Report, type RunOptions } from '../protocol';
import { isEnding } from '$lib/recording/validate';
import { openConnection, type SandboxConnection } from './frame';

/** Far more than a run within the limits sends. A program can get at the port and flood it. */
const MAX_EVENT_CHARACTERS = 120_000_000;

/** One engine in its sandbox. It is kept warm, unless a run leaves it stuck. */
export class Sandbox {
  private connection: SandboxConnection | undefined;
  private idle: Promise<unknown> = Promise.resolve();
  private onreport: (report: Report) => void = () => undefined;

  constructor(
    private readonly script: ArrayBuffer,
    private readonly files: Files,
  ) {}

  /** Resolves once it can take a program. */
  async warm(): Promise<void> {
    await this.idle;
    if (this.connection) return;
    const started = new Promise<void>((resolve, reject) => {
      this.onreport = (report) =>
        report.kind === 'broken' ? reject(new Error(report.message)) : resolve();
    });
    this.connection = openConnection(this.script, this.files, (message) =>
      this.onreport({ kind: 'broken', message }),
    );
    this.connection.port.onmessage = ({ data }) => this.onreport(data);
    this.idle = started.catch(() => this.discard());
    await started;
  }

  async run(
    program: Program & RunOptions,
    onevents: (json: string) => void,
    stop: AbortSignal,
  ): Promise<Ending> {
    await this.warm();
    if (stop.aborted) return { kind: 'stopped' };
    const [ending, idle] = [Promise.withResolvers<Ending>(), Promise.withResolvers<unknown>()];
    this.idle = idle.promise;

    const cutOff = (how: Ending): void => {
      this.discard();
      ending.resolve(how);
      idle.resolve(undefined);
    };
    const onstop = (): void => cutOff({ kind: 'stopped' });
    const cutOffIn = (ms: number): ReturnType<typeof setTimeout> =>
      setTimeout(cutOff, ms, { kind: 'limit', limit: 'time' });
    let timer = cutOffIn((program.seconds ?? LIMITS.time) * 1000 + GRACE_MS);
    stop.addEventListener('abort', onstop);
    void idle.promise.then(() => {
      clearTimeout(timer);
      stop.removeEventListener('abort', onstop);
    });

    let received = 0;
    let ended = false;
    this.onreport = (report) => {
      try {
        if (report.kind === 'events' && !ended) {
          received += report.json.length;
          if (received > MAX_EVENT_CHARACTERS) cutOff({ kind: 'limit', limit: 'memory' });
          else onevents(report.json);
        } else if (report.kind === 'ending' && !ended) {
          ended = true;
          if (!isEnding(report.ending)) throw new Error('The engine sent no ending');
          ending.resolve(report.ending);
          clearTimeout(timer);
          timer = cutOffIn(GRACE_MS);
        } else if (report.kind === 'idle' && ended) idle.resolve(undefined);
        else if (report.kind === 'broken') cutOff({ kind: 'unsupported', message: report.message });
      } catch (error) {
        cutOff({ kind: 'unsupported', message: String(error) });
      }
    };
    this.connection?.port.postMessage(program);
    return ending.promise;
  }

  /** The next program gets a fresh worker. */
  discard(): void {
    this.connection?.remove();
    this.connection = undefined;
    this.onreport = () => undefined;
  }
}
