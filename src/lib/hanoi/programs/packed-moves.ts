import { readMoves } from '$lib/hanoi/reading/read';
import type { Unread } from '../reading/types';

/** A text's moves in typed arrays, which a worker can hand over without holding up the page. */
export interface PackedMoves {
  readonly kind: 'read';
  readonly pegs: readonly string[];
  /** NaN where a move names no disk. */
  readonly disks: Float64Array;
  readonly froms: Uint8Array;
  readonly tos: Uint8Array;
  /** Where in the text each move ends. */
  readonly ends: Uint32Array;
  /** The index of each run's first move. */
  readonly runStarts: readonly number[];
}

export type ReadPacked = (text: string) => PackedMoves | Unread | Promise<PackedMoves | Unread>;

export function readPacked(text: string): PackedMoves | Unread {
  const reading = readMoves(text);
  if (reading.kind !== 'read') return reading;
  const moves = reading.runs.flat();
  let count = 0;
  return {
    kind: 'read',
    pegs: reading.pegs,
    disks: Float64Array.from(moves, ({ disk }) => disk ?? NaN),
    froms: Uint8Array.from(moves, ({ from }) => from),
    tos: Uint8Array.from(moves, ({ to }) => to),
    ends: Uint32Array.from(moves, ({ end }) => end),
    runStarts: reading.runs.map(({ length }) => (count += length) - length),
  };
}
