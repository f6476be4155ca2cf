import { hasRoute } from '$lib/hanoi/formats';
import type { Outcome, PuzzleGiven } from '$lib/hanoi/reading/judge';
import { judgeRuns, tally, type JudgedRun } from '$lib/hanoi/reading/judge-runs';
import { streamMoves } from '$lib/hanoi/reading/read';
import type { ReadOptions, Summary, Unread } from '$lib/hanoi/reading/types';
import { MAX_DISKS } from '$lib/hanoi/tower';
import * as parsePuzzle from '$lib/hanoi/settings/parsers';
import * as parse from '$lib/settings/parsers';
import { en as words } from '$lib/hanoi/reading/words/en';
import { setFlagsFromString } from 'node:v8';
import { readFlags } from './flags';
import { nameOf } from './input';
import { print, printLine } from './output';
import { openText } from './text-source';
import { InputError, readFlag, UsageError } from './usage';

/** A million lines of 60 characters, in UTF-16. */
const MAX_BYTES = 128_000_000;
const MAX_LISTED = 10;
/** More runs than this are judged a second time, as they are printed. */
const MAX_RUNS_HELD = 1000;

type Values = Partial<Record<'disks' | 'from' | 'to' | 'format' | 'pegs', string>>;

function optionsOf(values: Values, oneRun: boolean): ReadOptions {
  const format = readFlag('--format', values.format?.trim(), parsePuzzle.format);
  if (format && !hasRoute(format)) {
    throw new UsageError(`To read moves, --format needs both {from} and {to}, unlike “${format}”.`);
  }
  return {
    format,
    pegs: readFlag('--pegs', values.pegs, parsePuzzle.pegNamesLike(values.pegs)),
    oneRun,
  };
}

function routeOf(values: Values, pegs: readonly string[]): PuzzleGiven {
  const from = readFlag('--from', values.from?.trim(), parsePuzzle.peg(pegs));
  const to = readFlag('--to', values.to?.trim(), parsePuzzle.peg(pegs));
  if (from !== undefined && from === to) throw new UsageError('--from and --to must differ.');
  return { from, to };
}

function unreadError(name: string, unread: Unread): InputError {
  const flag = unread.kind === 'unclear' && unread.reason === 'extra-peg' ? '--pegs' : '--format';
  return new InputError(`${name}: ${words.unread(unread)} The option for that is ${flag}.`);
}

function listed(lines: readonly string[], count: number, more = words.reading.more): string[] {
  const first = lines.slice(0, MAX_LISTED);
  return count > MAX_LISTED ? [...first, `  ${more(count - MAX_LISTED)}`] : first;
}

function leftOutLines({ leftOut, leftOutCount }: Summary): string[] {
  if (leftOutCount === 0) return [];
  const lines = leftOut.map(({ line, text }) => `  line ${line}: ${text}`);
  return [words.reading.leftOut(leftOutCount), ...listed(lines, leftOutCount)];
}

function* report(summary: Summary, runs: Iterable<JudgedRun>, count: number): Generator<string> {
  const { shapes, allShapes, pegs } = summary;
  const { reading } = words;
  const shapeLines = shapes.map((shape) => reading.shape(shape.template, shape.count));
  const opening = [
    ...listed(shapeLines, shapes.length, allShapes ? reading.more : reading.moreThan),
    reading.pegs(pegs),
    ...leftOutLines(summary),
  ];
  yield `${opening.join('\n')}\n\n`;
  for (const { number, outcome, firstLine, illegalLine } of runs) {
    const heading = count > 1 ? `${reading.run(number, count, firstLine)}: ` : '';
    const pointer = illegalLine ? ` See line ${illegalLine}.` : '';
    yield `${heading}${words.verdict(outcome, pegs)}${pointer}\n`;
  }
}

function json({ verdict, disks, from, to, moves, move }: Outcome, pegs: string[]): string {
  const route = { from: pegs[from], to: to === undefined ? null : pegs[to] };
  return JSON.stringify({ verdict, disks, ...route, moves, move });
}

export async function check(args: string[]): Promise<void> {
  const { values, switches, positionals } = readFlags(
    args,
    ['disks', 'from', 'to', 'format', 'pegs'],
    ['json', 'one-run'],
  );
  const [path, extra] = positionals;
  if (extra !== undefined) throw new UsageError(`check takes one file, and not also “${extra}”.`);
  const file = path === '-' ? undefined : path;
  const disks = readFlag('--disks', values.disks?.trim(), parse.whole(BigInt(MAX_DISKS)));
  const options = optionsOf(values, switches.has('one-run'));

  if (file === undefined && process.stdin.isTTY) {
    console.error('Paste the moves, then press Ctrl+D (on Windows, Ctrl+Z and Enter).');
  }
  // Left to itself, V8 lets garbage grow to several times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  const stream = streamMoves(await openText(file, MAX_BYTES), options);
  if (stream.kind !== 'read') throw unreadError(nameOf(file), stream);

  const { summary } = stream;
  const puzzle = {
    ...routeOf(values, summary.pegs),
    disks: disks === undefined ? undefined : Number(disks),
  };
  const { count, firstRuns, deciding } = tally(judgeRuns(stream, puzzle), MAX_RUNS_HELD);
  process.exitCode = deciding.outcome.verdict === 'solved' ? 0 : 1;
  if (switches.has('json')) {
    for (const line of leftOutLines(summary)) console.error(line);
    await printLine(json(deciding.outcome, summary.pegs));
  } else {
    const runs = count > MAX_RUNS_HELD ? judgeRuns(stream, puzzle) : firstRuns;
    await print(report(summary, runs, count));
  }
}
