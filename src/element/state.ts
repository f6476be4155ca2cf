import type { Playback } from '$lib/player/playback.svelte';
import { plainText } from '$lib/player/sentence';
import type { TowerstepState } from '../../types/towerstep';

/** Without a playback, as while a recording loads, nothing has happened yet. */
export function stateOf(playback: Playback | undefined): TowerstepState {
  const { moment, run, narrator, board, sentence, settings } = playback ?? {};
  const shown = moment && board?.state(moment);
  const { text = '', printed = 0 } = (moment && narrator?.output?.(moment)) ?? {};
  return {
    moves: moment?.effects ?? 0n,
    totalMoves: run?.size.effects ?? 0n,
    done: moment?.done ?? false,
    sentence: sentence ? plainText(sentence) : '',
    pegs: board?.kind === 'pegs' ? structuredClone(shown?.value as number[][]) : [],
    stack: (moment && narrator?.frameStates(moment)) ?? [],
    line: (moment && narrator?.mark(moment)?.line) ?? null,
    output: text.slice(0, printed),
    board: board && shown && settings?.board !== 'none' ? { kind: board.kind, ...shown } : null,
  };
}
