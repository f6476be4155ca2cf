import type { Program } from '$lib/recording/events';
import type { Engine, Report, RunOptions } from './protocol';
import { EventRecorder } from './recorder';

/** Runs one program, and reports how it ended. False if the engine cannot be used again. */
export async function runProgram(
  engine: Engine,
  program: Program & RunOptions,
  post: (report: Report) => void,
): Promise<boolean> {
  const recorder = new EventRecorder(post);
  try {
    await engine(program, recorder);
    return true;
  } catch (error) {
    // Some recursion uses so much of the host's own stack that it overflows short of our limit.
    if (/call stack|recursion/i.test(String(error)))
      recorder.end({ kind: 'limit', limit: 'depth' });
    else recorder.end({ kind: 'unsupported', message: String(error) });
    return false;
  }
}
