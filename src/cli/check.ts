import { hasRoute } from '$lib/hanoi/formats';
import { judgeRuns, type Judgement, type Puzzle } from '$lib/hanoi/reading/judge';
import { readMoves, type Reading, type ReadOptions, type Unread } from '$lib/hanoi/reading/read';
import { MAX_DISKS } from '$lib/hanoi/tower';
import * as parse from '$lib/settings/parsers';
import { check as words } from '$lib/words/en/check';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFlags } from './flags';
import { readInput } from './input';
import { InputError, readFlag, UsageError } from './usage';

/** A million lines of 60 characters, in UTF-16. */
const MAX_BYTES = 128_000_000;
const MAX_LISTED = 10;

type Values = Partial<Record<'disks' | 'from' | 'to' | 'format' | 'pegs', string>>;

function optionsOf(values: Values, oneRun: boolean): ReadOptions {
  const format = readFlag('--format', values.format?.trim(), parse.format);
  if (format && !hasRoute(format)) {
    throw new UsageError(`To read moves, --format needs both {from} and {to}, unlike “${format}”.`);
  }
  return { format, pegs: readFlag('--pegs', values.pegs, parse.pegNamesLike(values.pegs)), oneRun };
}

function routeOf(values: Values, pegs: readonly string[]): Puzzle {
  const from = readFlag('--from', values.from?.trim(), parse.peg(pegs));
  const to = readFlag('--to', values.to?.trim(), parse.peg(pegs));
  if (from !== undefined && from === to) throw new UsageError('--from and --to must differ.');
  return { from, to };
}

function unreadError(name: string, unread: Unread): InputError {
  const flag = unread.kind === 'unclear' && unread.reason === 'extra-peg' ? '--pegs' : '--format';
  return new InputError(`${name}: ${words.unread(unread)} The option for that is ${flag}.`);
}

function listed(lines: readonly string[], count = lines.length): string[] {
  const more = count - MAX_LISTED;
  return more > 0 ? [...lines.slice(0, MAX_LISTED), `  ${words.reading.more(more)}`] : [...lines];
}

function leftOutLines({ leftOut, leftOutCount }: Reading): string[] {
  if (leftOutCount === 0) return [];
  const lines = leftOut.map(({ line, text }) => `  line ${line}: ${text}`);
  return [words.reading.leftOut(leftOutCount), ...listed(lines, leftOutCount)];
}

function verdictLines({ runs, pegs }: Reading, all: readonly Judgement[]): string[] {
  return all.map((judgement, index) => {
    const run = runs[index] ?? [];
    const illegal = judgement.move && run[judgement.move - 1];
    const verdict = words.verdict(judgement, pegs) + (illegal ? ` See line ${illegal.line}.` : '');
    if (all.length === 1) return verdict;
    return `${words.reading.run(index + 1, all.length, run[0]?.line ?? 1)}: ${verdict}`;
  });
}

function report(reading: Reading, all: readonly Judgement[]): string {
  return [
    ...listed(reading.shapes.map(({ template, count }) => words.reading.shape(template, count))),
    words.reading.pegs(reading.pegs),
    ...leftOutLines(reading),
    '',
    ...verdictLines(reading, all),
  ].join('\n');
}

function json({ verdict, disks, from, to, moves, move }: Judgement, pegs: string[]): string {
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
  const reading = readMoves(legacyHookDecode(await readInput(file, MAX_BYTES), 'utf-8'), options);
  if (reading.kind !== 'read') throw unreadError(file ?? 'standard input', reading);

  const { all, deciding } = judgeRuns(reading, {
    ...routeOf(values, reading.pegs),
    disks: disks === undefined ? undefined : Number(disks),
  });
  const judgement = all[deciding];
  process.exitCode = judgement?.verdict === 'solved' ? 0 : 1;
  if (judgement && switches.has('json')) {
    for (const line of leftOutLines(reading)) console.error(line);
    console.log(json(judgement, reading.pegs));
  } else console.log(report(reading, all));
}
