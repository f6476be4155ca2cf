import type { Download } from './download';
import { ENGINES, type ProgramLanguage } from './languages';
import { LIMITS } from './limits';
import type { Ending, Job } from './protocol';
import { Sandbox } from './sandbox/sandbox';
import { History } from '$lib/hanoi/programs/history';

export type Phase = { kind: 'loading'; share: number } | { kind: 'starting' | 'running' };

/** Each engine is fetched when it is first needed, and then kept warm. */
export class Engines {
  private readonly sandboxes = new Map<string, Promise<Sandbox>>();
  private downloads = new AbortController();
  private onphase: (phase: Phase) => void = () => undefined;

  constructor(private readonly download: Download) {}

  /** One job at a time. `stop` ends it at once, whatever it is waiting for. */
  async run(
    job: Job,
    stop: AbortSignal,
    onphase: (phase: Phase) => void,
  ): Promise<{ history: History; ending: Ending }> {
    const history = new History();
    if (Math.max(job.source.length, job.input.length) > LIMITS.source) {
      return { history, ending: { kind: 'limit', limit: 'source' } };
    }
    this.onphase = (phase) => stop.aborted || onphase(phase);
    const stopped = new Promise<undefined>((resolve) =>
      stop.addEventListener('abort', () => resolve(undefined)),
    );
    const sandbox = await Promise.race([this.warmed(job.language), stopped]);
    if (!sandbox) return { history, ending: { kind: 'stopped' } };
    this.onphase({ kind: 'running' });
    return { history, ending: await sandbox.run(job, (json) => history.add(json), stop) };
  }

  /** A download otherwise goes on when its job is stopped, for the sake of the next. */
  stopDownloads(): void {
    this.downloads.abort();
    this.downloads = new AbortController();
  }

  private async warmed(language: ProgramLanguage): Promise<Sandbox> {
    const { script, others } = ENGINES[language];
    const key = String([script, ...others]);
    if (!this.sandboxes.has(key)) {
      const loading = this.download(
        [script, ...others],
        (share) => this.onphase({ kind: 'loading', share }),
        this.downloads.signal,
      ).then(
        ([code, ...files]) =>
          new Sandbox(
            code as ArrayBuffer,
            Object.fromEntries(files.map((file, index) => [others[index], file])),
          ),
      );
      this.sandboxes.set(key, loading);
      loading.catch(() => this.sandboxes.delete(key));
    }
    const sandbox = await (this.sandboxes.get(key) as Promise<Sandbox>);
    this.onphase({ kind: 'starting' });
    await sandbox.warm();
    return sandbox;
  }
}
