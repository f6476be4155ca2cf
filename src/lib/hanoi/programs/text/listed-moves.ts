import type { Unread } from '$lib/hanoi/reading/types';
import { forEachInSlices, mapInSlices } from '$lib/recording/yield-to-browser';
import type { ReadPacked } from '../packed-moves';
import type { ProgramMove } from '../program-move';
import type { TextPiece } from './pieces';

const TRIED = { prints: 200, characters: 20_000 };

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
  pieces: readonly TextPiece[],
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
    const made = pieces[index] as TextPiece;
    runs.at(-1)?.push({ disk: isNaN(disk) ? undefined : disk, from, to, made });
  });
  return { kind: 'read', names: reading.pegs, runs };
}

/** Reading a long output takes time, so its beginning has to look like moves. */
export async function movesPrinted(
  prints: readonly TextPiece[],
  readPacked: ReadPacked,
): ReturnType<typeof movesListed> {
  const opening = prints
    .slice(0, TRIED.prints)
    .map((print) => ({ ...print, text: print.text.slice(0, TRIED.characters) }));
  const isLong =
    prints.length > TRIED.prints || prints.some(({ text }) => text.length > TRIED.characters);
  const tried = isLong ? await movesListed(opening, readPacked) : undefined;
  return tried?.kind === 'none' ? tried : movesListed(prints, readPacked);
}
