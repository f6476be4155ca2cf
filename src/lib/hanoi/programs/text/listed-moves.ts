import type { Unread } from '$lib/hanoi/reading/types';
import { forEachInSlices, mapInSlices } from '$lib/recording/yield-to-browser';
import type { ReadPacked } from '../packed-moves';
import type { ProgramMove } from '../program-move';
import type { Piece } from './pieces';

export interface ListedMoves {
  readonly kind: 'read';
  readonly names: readonly string[];
  readonly runs: readonly (readonly ProgramMove[])[];
}

/**
 * Reads pieces as a pasted list is read, for when no call's arguments can speak for them. A move
 * belongs to the piece that finished it.
 */
export async function movesListed(
  pieces: readonly Piece[],
  readPacked: ReadPacked,
): Promise<ListedMoves | Unread> {
  const texts = await mapInSlices(pieces, ({ text }) => text);
  const reading = await readPacked(texts.join(''));
  if (reading.kind !== 'read') return reading;
  const { disks, froms, tos, ends, runStarts } = reading;
  const runs: ProgramMove[][] = [];
  let [index, length] = [0, texts[0]?.length ?? 0];
  await forEachInSlices(ends, (end, move) => {
    while (length < end) length += texts[++index]?.length ?? Infinity;
    if (move === runStarts[runs.length]) runs.push([]);
    const [disk = NaN, from = 0, to = 0] = [disks[move], froms[move], tos[move]];
    const made = pieces[index] as Piece;
    runs.at(-1)?.push({ disk: isNaN(disk) ? undefined : disk, from, to, made });
  });
  return { kind: 'read', names: reading.pegs, runs };
}
