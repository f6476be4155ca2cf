import { hasRoute } from '$lib/hanoi/formats';
import { judgeRuns, type Judgement } from '$lib/hanoi/reading/judge';
import type { Reading, ReadOptions } from '$lib/hanoi/reading/read';
import { MAX_DISKS } from '$lib/hanoi/tower';
import * as parse from '$lib/settings/parsers';
import { Reader } from '$lib/settings/read';
import type { Problem } from '$lib/settings/schema';

export const CORRECTIONS = ['disks', 'from', 'to', 'pegs', 'format'] as const;

/** As typed. What is blank is worked out from the text. */
export type Corrections = Partial<Record<(typeof CORRECTIONS)[number], string>>;

export function optionsIn(
  { format, pegs }: Corrections,
  oneRun: boolean,
): { options: ReadOptions; problems: Problem[] } {
  const reader = new Reader({ format, pegs });
  const options = {
    format: reader.read(
      'format',
      parse.mapped(parse.format, (text) => (hasRoute(text) ? text : undefined)),
    ),
    pegs: reader.read('pegs', parse.pegNamesLike(pegs)),
    oneRun,
  };
  return { options, problems: reader.problems };
}

export function judged(
  reading: Reading,
  corrections: Corrections,
): { all: Judgement[]; deciding: number; problems: Problem[] } {
  const reader = new Reader(corrections);
  const disks = reader.read('disks', parse.between(0, MAX_DISKS));
  const from = reader.read('from', parse.peg(reading.pegs));
  let to = reader.read('to', parse.peg(reading.pegs));
  if (to !== undefined && to === from) {
    reader.refuse('to', {
      kind: 'other-peg',
      choices: reading.pegs.filter((_, peg) => peg !== from),
    });
    to = undefined;
  }
  return { ...judgeRuns(reading, { disks, from, to }), problems: reader.problems };
}
