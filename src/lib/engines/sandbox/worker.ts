import type { Program } from '$lib/recording/events';
import type { Engine, Files, Report } from '../protocol';
import { runProgram } from '../run-program';

/** The main function of an engine's script. Its first message has the engine's files, and a port. */
export function serve(boot: (files: Files) => Promise<Engine>): void {
  self.onmessage = async ({ data: files, ports: [port] }: MessageEvent<Files>) => {
    if (!port) return;
    const post = (report: Report): void => port.postMessage(report);
    try {
      const engine = await boot(files);
      port.onmessage = async ({ data: program }: MessageEvent<Program>) => {
        if (await runProgram(engine, program, post)) post({ kind: 'idle' });
      };
      post({ kind: 'idle' });
    } catch (error) {
      post({ kind: 'broken', message: String(error) });
    }
  };
}
