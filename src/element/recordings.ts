import { showOnBoard } from '$lib/boards';
import { judgeProgram } from '$lib/hanoi/programs/judge-program';
import type { PlaybackOptions } from '$lib/player/playback.svelte';
import { RECORDING_PANELS, RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { recordedWordsFor, type RecordedWords } from '$lib/player/recorded/words';
import { BadFile, readFile, type FileProblem } from '$lib/recording/file';
import { MAX_FILE_BYTES } from '$lib/recording/limits';
import type { Written } from '$lib/settings/schema';
import { viewOf, type PlayerView } from './player-view';
import { handOver } from './second-script';

/** `written` is asked for last, since attributes may change while the recording loads. */
export type OpenRecording = (
  source: { readonly url: string } | { readonly text: string },
  written: () => Written,
  options: PlaybackOptions,
) => Promise<PlayerView | { readonly failure: string }>;

/** Undefined if it cannot be had. */
async function fetchText(url: string): Promise<string | undefined> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) return undefined;
  let bytes = Number(response.headers.get('content-length')) > MAX_FILE_BYTES ? Infinity : 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      if ((bytes += chunk.length) > MAX_FILE_BYTES) throw new RangeError();
      onward.enqueue(chunk);
    },
  });
  const text = await new Response(response.body?.pipeThrough(limit)).text().catch(() => undefined);
  if (bytes > MAX_FILE_BYTES) throw new BadFile({ kind: 'too-large' });
  return text;
}

function messageFor(problem: FileProblem, { recorded: say }: RecordedWords): string {
  if (problem.kind === 'newer') return say.newerFile(problem.version);
  return problem.kind === 'damaged' ? say.damagedFile(problem.part) : say.file[problem.kind];
}

const open: OpenRecording = async (source, written, options) => {
  const words = recordedWordsFor(written().lang ?? options.lang);
  try {
    const text = 'text' in source ? source.text : await fetchText(source.url);
    if (text === undefined) {
      const { needsHttp, unfetched } = words.recorded;
      const url = 'url' in source ? source.url : '';
      return { failure: location.protocol === 'file:' ? needsHttp : unfetched(url) };
    }
    const { name, recording } = readFile(text);
    const shown = await showOnBoard(await judgeProgram(recording));
    const panels = recording.output ? [...RECORDING_PANELS, 'output' as const] : RECORDING_PANELS;
    const playback = new RecordingPlayback(shown, written(), { ...options, name, panels });
    await playback.loadBoard();
    return viewOf(playback);
  } catch (error) {
    const problem = error instanceof BadFile ? error.problem : ({ kind: 'not-json' } as const);
    return { failure: messageFor(problem, words) };
  }
};

handOver(open);
