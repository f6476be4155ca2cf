import type { Engine, Files, Job, Report } from '../protocol';

/** Runs one job, and reports how it ended. False if the engine cannot be used again. */
export async function work(
  engine: Engine,
  job: Job,
  post: (report: Report) => void,
): Promise<boolean> {
  let ended = false;
  const end: Parameters<Engine>[1]['end'] = (ending) => {
    if (!ended) post({ kind: 'ending', ending });
    ended = true;
  };
  try {
    await engine(job, { send: (json) => ended || post({ kind: 'events', json }), end });
    return true;
  } catch (error) {
    // Some recursion uses so much of the browser's own stack that it overflows short of our limit.
    if (/call stack|recursion/i.test(String(error))) end({ kind: 'limit', limit: 'depth' });
    else end({ kind: 'unsupported', message: String(error) });
    return false;
  }
}

/** The main function of an engine's script. Its first message has the engine's files, and a port. */
export function serve(boot: (files: Files) => Promise<Engine>): void {
  self.onmessage = async ({ data: files, ports: [port] }: MessageEvent<Files>) => {
    if (!port) return;
    const post = (report: Report): void => port.postMessage(report);
    try {
      const engine = await boot(files);
      port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
        if (await work(engine, job, post)) post({ kind: 'idle' });
      };
      post({ kind: 'idle' });
    } catch (error) {
      post({ kind: 'broken', message: String(error) });
    }
  };
}
