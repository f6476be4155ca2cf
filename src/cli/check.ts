import { hasRoute } from '$lib/hanoi/formats';
import type { Outcome, PuzzleGiven } from '$lib/hanoi/reading/judge';
import { judgeRuns, tally, type JudgedRun } from '$lib/hanoi/reading/judge-runs';
import { streamMoves } from '$lib/hanoi/reading/read';
import { readingsOf, rivalReadings, type ListReading } from '$lib/hanoi/reading/readings';
import {
  LABELS,
  ORDERS,
  type ReadOptions,
  type Summary,
  type Unread,
} from '$lib/hanoi/reading/types';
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

const FLAGS = ['disks', 'from', 'to', 'format', 'pegs', 'labels', 'order', 'keep', 'skip'] as const;

type Values = Partial<Record<(typeof FLAGS)[number], string>>;

const lineNumbers = parse.mapped(parse.positions(BigInt(MAX_BYTES)), (lines) => lines.map(Number));

function optionsOf(values: Values, oneRun: boolean): ReadOptions {
  const format = readFlag('--format', values.format?.trim(), parsePuzzle.format);
  if (format && !hasRoute(format)) {
    throw new UsageError(`To read moves, --format needs both {from} and {to}, unlike “${format}”.`);
  }
  return {
    format,
    pegs: readFlag('--pegs', values.pegs, parsePuzzle.pegNamesLike(values.pegs)),
    labels: readFlag('--labels', values.labels, parse.oneOf(LABELS)),
    order: readFlag('--order', values.order, parse.oneOf(ORDERS)),
    keep: readFlag('--keep', values.keep, lineNumbers),
    skip: readFlag('--skip', values.skip, lineNumbers),
    oneRun,
  };
}

function routeOf(values: Values, pegs: readonly string[]): PuzzleGiven {
  const from = readFlag('--from', values.from?.trim(), parsePuzzle.peg(pegs));
  const to = readFlag('--to', values.to?.trim(), parsePuzzle.peg(pegs));
  if (from !== undefined && from === to) throw new UsageError('--from and --to must differ.');
  return { from, to };
}

/** Both verdicts, each with the flag that picks it. `given` holds the lines that flags already name. */
function question(readings: readonly ListReading[], given: Values): string {
  const lines = readings.flatMap(({ choice, outcome, pegs }) => {
    const flags = Object.entries(choice).map(([name, value]) => {
      const text = [given[name as keyof Values] ?? [], value].flat().join();
      return `--${name} ${text.includes(',') ? `"${text}"` : text}`;
    });
    return [
      `  ${words.reading.supposing(choice)} (${flags.join(' ')}):`,
      `    ${words.verdict(outcome, pegs)}`,
    ];
  });
  return [words.reading.twoReadings, ...lines].join('\n');
}

function unreadText(unread: Unread): string {
  const flag = unread.kind === 'unclear' && unread.reason === 'extra-peg' ? '--pegs' : '--format';
  return `${words.unread(unread)} The option for that is ${flag}.`;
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
  const { shapes, allShapes, pegs, labels } = summary;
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
  if (reading.labels[labels]) yield `${reading.labels[labels]}\n`;
}

function json(
  { verdict, disks, from, to, moves, move }: Outcome,
  { pegs, labels }: Summary,
): string {
  const route = { from: pegs[from], to: to === undefined ? null : pegs[to] };
  return JSON.stringify({
    verdict,
    disks,
    ...route,
    moves,
    move,
    ...(labels !== 'from-1' && { labels }),
  });
}

export async function check(args: string[]): Promise<void> {
  const { values, switches, positionals } = readFlags(args, FLAGS, ['json', 'one-run']);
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
  const source = await openText(file, MAX_BYTES);
  const puzzleOn = (pegs: readonly string[]): PuzzleGiven => ({
    ...routeOf(values, pegs),
    disks: disks === undefined ? undefined : Number(disks),
  });
  const checked = { source, options, puzzleOn };
  const stream = streamMoves(source, options);
  if (stream.kind !== 'read') {
    const readings = readingsOf(checked, stream);
    const asked = readings.length > 1 ? `\n${question(readings, values)}` : '';
    throw new InputError(`${nameOf(file)}: ${unreadText(stream)}${asked}`);
  }

  const { summary } = stream;
  const puzzle = puzzleOn(summary.pegs);
  const { count, firstRuns, deciding } = tally(judgeRuns(stream, puzzle), MAX_RUNS_HELD);
  const rivals = rivalReadings(checked, stream, deciding);
  if (rivals.length > 0) throw new InputError(`${nameOf(file)}: ${question(rivals, values)}`);
  process.exitCode = deciding.outcome.verdict === 'solved' ? 0 : 1;
  if (switches.has('json')) {
    for (const line of leftOutLines(summary)) console.error(line);
    await printLine(json(deciding.outcome, summary));
  } else {
    const runs = count > MAX_RUNS_HELD ? judgeRuns(stream, puzzle) : firstRuns;
    await print(report(summary, runs, count));
  }
}
