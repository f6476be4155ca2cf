import type { Download } from './download';
import type { Program, ProgramLanguage } from '$lib/recording/events';
import { ENGINES } from './languages';
import { LIMITS } from '$lib/recording/limits';
import type { RunOptions } from './protocol';
import { Sandbox } from './sandbox/sandbox';
import { Recording } from '$lib/recording/recording';

export type Phase =
  | { kind: 'loading'; share: number }
  | { kind: 'starting' }
  /** The recording grows as the program runs. */
  | { kind: 'running'; recording: Recording };

/** Each engine is fetched when it is first needed, and then kept warm. */
export class Engines {
  private readonly sandboxes = new Map<string, Promise<Sandbox>>();
  private downloads = new AbortController();
  private onphase: (phase: Phase) => void = () => undefined;

  constructor(private readonly download: Download) {}

  /** One program at a time. `stop` ends it at once, whatever it is waiting for. */
  async run(
    program: Program,
    stop: AbortSignal,
    onphase: (phase: Phase) => void,
    options: RunOptions = {},
  ): Promise<Recording> {
    const recording = new Recording(program);
    if (Math.max(program.source.length, program.input.length) > LIMITS.source) {
      recording.ending = { kind: 'limit', limit: 'source' };
      return recording;
    }
    this.onphase = (phase) => stop.aborted || onphase(phase);
    const stopped = new Promise<undefined>((resolve) =>
      stop.addEventListener('abort', () => resolve(undefined)),
    );
    const sandbox = await Promise.race([this.warmed(program.language), stopped]);
    if (!sandbox) return recording;
    this.onphase({ kind: 'running', recording });
    recording.ending = await sandbox.run(
      { ...program, ...options },
      (json) => recording.addBatch(json),
      stop,
    );
    return recording;
  }

  /** A download otherwise goes on when its program is stopped, for the sake of the next. */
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
