import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Occurrence } from '$lib/recording/recording';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import type { Value } from '$lib/recording/values';
import { forEachInSlices } from '$lib/recording/yield-to-browser';
import { innerCalls } from '$lib/recording/calls';
import { lineIn } from '../calls';
import type { Job } from '../job';

/** Text that a call printed or added to something. */
export interface TextPiece extends Occurrence {
  readonly text: string;
}

/** A line of text that one call of a solver put together. */
export interface OwnLine {
  readonly text: string;
  /** Its last piece. */
  readonly made: Occurrence;
  /** The line that gave each stretch of the text, by where that stretch ends. */
  readonly lines: readonly (readonly [end: number, line: number])[];
  readonly owner: RecordedCall;
  /** How many inner calls its owner had made by then. */
  readonly gap: number;
  /** The same for those that come from one place in the program. */
  readonly site: string;
}

/** An item of a list, as a line of its own. */
export function itemPiece(item: Value, { time, call, line }: Occurrence, seenAt = time): TextPiece {
  const snapshot = new Snapshot(call.recording, seenAt);
  const target = snapshot.follow(item, 200);
  const own = target?.kind === 'string' ? target.text : item;
  const text = typeof own === 'string' ? own.trimEnd() : textOf(item, snapshot, 200);
  return { time, call, line, text: `${text}\n` };
}

/** Joins pieces until their line ends, or their call gives way to another of the solver's. */
export async function statementsIn(
  pieces: readonly TextPiece[],
  job: Job,
  endsAtLineEnd: boolean,
): Promise<OwnLine[]> {
  const statements: OwnLine[] = [];
  let [owner, gap, text] = [job.first, -1, ''];
  let made: Occurrence | undefined;
  let sites: string[] = [];
  let lines: [number, number][] = [];

  function finish(): void {
    if (made && text.trim()) {
      const place = `${lineIn(owner, made)} ${made.line} ${Math.sign(gap)}`;
      const site = `${place} ${sites.filter((other) => other === place).length}`;
      // A loop that draws a tall picture has no more sites than a short one.
      if (sites.length < 20) sites.push(place);
      statements.push({ text, made, lines, owner, gap, site });
    }
    [text, made, lines] = ['', undefined, []];
  }

  await forEachInSlices(pieces, (piece) => {
    const by = job.ownerOf(piece.call);
    const calls = innerCalls(by).filter(({ start }) => start < piece.time).length;
    if (by !== owner || calls !== gap) {
      finish();
      [owner, gap, sites] = [by, calls, []];
    }
    for (const part of endsAtLineEnd ? piece.text.split(/(?<=\n)/) : [piece.text]) {
      text += part;
      lines.push([text.trimStart().length, piece.line]);
      if (part.trim()) made = piece;
      if (endsAtLineEnd && part.endsWith('\n')) finish();
    }
  });
  finish();
  return statements;
}
