import { messageFor } from '$lib/player/recorded/words/file-problem';
import type { Program } from '$lib/recording/events';
import { BadFile, readFile } from '$lib/recording/file';
import type { Runner } from './runner.svelte';
import type { WorkbenchWords } from './words';

export const isRecordingFile = (name: string, text = ''): boolean =>
  /\.json$/i.test(name) || /^\s*\{\s*"format":\s*"towerstep-recording"/.test(text);

/** Shows a saved run, with its program in the editor. Gives what is wrong with the file, if anything is. */
export async function openRecording(
  file: string | Promise<string>,
  runner: Runner,
  words: WorkbenchWords,
  onprogram: (name: string, program: Program) => void,
): Promise<string> {
  try {
    const text = await file;
    const { name, recording } = readFile(text);
    onprogram(name, recording.program);
    void runner.open(recording, text);
    return '';
  } catch (error) {
    if (error instanceof BadFile) return messageFor(error.problem, words);
    throw error;
  }
}
