import { showFile } from '$lib/boards/file';
import type { PlaybackOptions } from '$lib/player/playback.svelte';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { recordedWordsFor } from '$lib/player/recorded/words';
import { messageFor } from '$lib/player/recorded/words/file-problem';
import { BadFile } from '$lib/recording/file';
import { MAX_FILE_BYTES } from '$lib/recording/limits';
import type { Written } from '$lib/settings/schema';
import { holdsRecording } from '$lib/recording/fragment';
import { textInFragment, textInStream } from '$lib/recording/streams';

/** Undefined if it cannot be had. */
async function fetchText(url: string): Promise<string | undefined> {
  if (holdsRecording(url)) return textInFragment(url);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body) return undefined;
  if (Number(response.headers.get('content-length')) > MAX_FILE_BYTES)
    throw new BadFile({ kind: 'too-large' });
  return textInStream(response.body);
}

/**
 * `written` is asked for last, since attributes may change while the recording loads. It rejects,
 * with the script's address, if the pegs' script cannot be had.
 */
export async function openRecording(
  source: { readonly url: string } | { readonly text: string },
  written: () => Written,
  options: PlaybackOptions,
): Promise<RecordingPlayback | { readonly failure: string }> {
  const words = recordedWordsFor(written().lang ?? options.lang);
  try {
    const text = 'text' in source ? source.text : await fetchText(source.url);
    if (text === undefined) {
      const { needsHttp, unfetched } = words.recorded;
      const url = 'url' in source ? source.url : '';
      return { failure: location.protocol === 'file:' ? needsHttp : unfetched(url) };
    }
    const playback = new RecordingPlayback(await showFile(text), written(), options);
    await playback.loadBoard();
    return playback;
  } catch (error) {
    if (error instanceof Error && /towerstep-\w+\.js$/.test(error.message)) throw error;
    const problem = error instanceof BadFile ? error.problem : ({ kind: 'not-json' } as const);
    return { failure: messageFor(problem, words) };
  }
}
