import { renumbered } from '../reading/disk-labels';
import { judgeRuns, tally } from '../reading/judge-runs';
import { sourceOf, streamMoves } from '../reading/read';
import { rivalReadings } from '../reading/readings';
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
  const source = sourceOf(text);
  const stream = streamMoves(source);
  if (stream.kind !== 'read') return stream;
  const { pegs, labels, shapes } = stream.summary;
  const { deciding } = tally(judgeRuns(stream), 0);
  if (rivalReadings({ source, options: {}, puzzleOn: () => ({}) }, stream, deciding).length > 0)
    return {
      kind: 'unclear',
      reason: 'numbers',
      line: deciding.firstLine,
      text: shapes[0]?.example ?? '',
    };
  const moves = [...(labels === 'from-1' ? stream.moves() : renumbered(stream.moves, labels))];
  return {
    kind: 'read',
    pegs,
    disks: Float64Array.from(moves, ({ disk }) => disk ?? NaN),
    froms: Uint8Array.from(moves, ({ from }) => from),
    tos: Uint8Array.from(moves, ({ to }) => to),
    ends: Uint32Array.from(moves, ({ end }) => end),
    runStarts: moves.flatMap(({ beginsRun }, index) => (beginsRun ? index : [])),
  };
}
