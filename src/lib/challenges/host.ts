import type { Download } from '$lib/engines/download';
import { Engines, type Phase } from '$lib/engines/engines';
import type { RunOptions } from '$lib/engines/protocol';
import type { ProgramLanguage } from '$lib/recording/events';
import type { RunProgram } from './challenge';

/** What a challenge needs of the page that it is on. */
export interface ChallengeHost {
  readonly download: Download;
  /** What its drafts are kept under. Without it nothing is stored. */
  readonly scope?: string;
  /** The language that the page's other code is in. */
  readonly code?: ProgramLanguage;
}

/** Each run of a check has this many seconds. */
export const CHECK_SECONDS = 3;

const shared = new WeakMap<Download, { engines: Engines; queue: Promise<unknown> }>();

/** A page's challenges share their engines, which take one program at a time. */
export function runnerFor(
  download: Download,
  options: RunOptions,
  signal: AbortSignal,
  onphase: (phase: Phase) => void = () => undefined,
): RunProgram {
  const own = shared.get(download) ?? { engines: new Engines(download), queue: Promise.resolve() };
  shared.set(download, own);
  return (program) => {
    const running = own.queue.then(async () => {
      signal.throwIfAborted();
      // A signal of its own, so that the listeners of thousands of runs do not pile up on one.
      const stopper = new AbortController();
      const stop = (): void => stopper.abort();
      signal.addEventListener('abort', stop);
      const recording = await own.engines
        .run(program, stopper.signal, onphase, options)
        .finally(() => signal.removeEventListener('abort', stop));
      signal.throwIfAborted();
      return recording;
    });
    own.queue = running.catch(() => undefined);
    return running;
  };
}
