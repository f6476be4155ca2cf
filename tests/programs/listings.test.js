import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ORDERS } from '$lib/hanoi/listings/listing';
import { programOf } from '$lib/hanoi/listings/program';
import { SOLVERS } from '$lib/hanoi/solvers';
import { moveLines, pairsOf } from '../support/reference.js';
import { sample } from '../support/sample.js';

const STRICT = '-Wall -Wextra -Werror -pedantic';
const TOOLS = {
  python: ['hanoi.py', 'python3 hanoi.py'],
  javascript: ['hanoi.js', 'node hanoi.js'],
  java: ['Hanoi.java', 'java -Dfile.encoding=UTF-8 Hanoi.java'],
  c: ['hanoi.c', `gcc ${STRICT} hanoi.c -o hanoi && ./hanoi`],
  cpp: ['hanoi.cpp', `g++ ${STRICT} hanoi.cpp -o hanoi && ./hanoi`],
};

const AWKWARD = ['"a" \\u0041 %d', "${x} {y} '$&'", '左 */ é', '`@tag` «d»'];

const folder = mkdtempSync(join(tmpdir(), 'towerstep-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cases = SOLVERS.flatMap((solver) => {
  const pairs = pairsOf(solver.name);
  const puzzles = [
    { n: 4, order: ORDERS[0], pair: pairs[0], names: [...'ABCD'] },
    { n: 7, order: ORDERS[1], pair: pairs[1], names: AWKWARD },
    { n: 0, order: ORDERS[0], pair: pairs.at(-1), names: [...'0123'] },
  ];
  return Object.keys(TOOLS)
    .filter((code) => code in solver.sources)
    .flatMap((code) =>
      sample(puzzles, 1 / 3, solver.name + code).map((puzzle) => ({ ...puzzle, solver, code })),
    );
});

test.each(cases)(
  '$solver.name in $code, $n disks, $order, prints the moves',
  ({ solver, code, n, order, pair: [source, target], names }) => {
    const pegs = names.slice(0, solver.pegCount);
    const [file, command] = TOOLS[code];
    writeFileSync(
      join(folder, file),
      programOf(solver, { n, source, target }, { code, order, pegs }),
    );
    const env = { ...process.env, LC_ALL: 'C.UTF-8' };
    const printed = execFileSync('sh', ['-c', command], { cwd: folder, encoding: 'utf8', env });
    expect(printed.split('\n')).toEqual([...moveLines(solver.name, n, source, target, pegs), '']);
  },
);
