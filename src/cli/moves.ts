import { moveList } from '$lib/hanoi/move-list';
import { readCount } from '$lib/settings/count';
import type { Parser } from '$lib/settings/parsers';
import { readSettings, taskOf } from '$lib/hanoi/settings';
import { hanoiWordsFor } from '$lib/hanoi/words';
import { readFlags } from './flags';
import { print } from './output';
import { readFlag, UsageError } from './usage';

const en = hanoiWordsFor('en');

const anyCount: Parser<bigint> = { read: readCount, allowed: { kind: 'count' } };

/** Input that has gone on this long without a line is not a number of disks. */
const MAX_INPUT = 4096;

/** The first line that is not blank. It does not wait for the end, so a person can type it. */
async function firstLine(): Promise<string> {
  if (process.stdin.isTTY) process.stderr.write('Number of disks: ');
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk;
    if (/\S.*[\r\n]/.test(text) || text.length > MAX_INPUT) break;
  }
  return text
    .trim()
    .split(/[\r\n]/, 1)
    .join('');
}

export async function moves(args: string[]): Promise<void> {
  const { values, positionals } = readFlags(args, [
    'solver',
    'pegs',
    'from',
    'to',
    'format',
    'skip',
    'count',
    'disks',
  ]);
  const { skip, count, ...written } = values;
  const given = [...positionals, ...(written.disks === undefined ? [] : [written.disks])];
  if (given.length > 1)
    throw new UsageError(`Give one number of disks, not “${given.join('” and “')}”.`);
  const range = {
    skip: readFlag('--skip', skip, anyCount),
    count: readFlag('--count', count, anyCount),
  };

  const disks = given[0] ?? (await firstLine());
  if (disks.trim() === '')
    throw new UsageError('Give the number of disks, as an argument or on standard input.');
  const { settings, problems } = readSettings({ ...written, disks });
  if (problems.length > 0) throw new UsageError(problems.map(en.problem).join('\n'));

  await print(moveList(settings.solver.solve(taskOf(settings)), { ...settings, ...range }));
}
