import { randomLcg } from 'd3';
import { describe, expect, test } from 'vitest';
import { judge } from '$lib/hanoi/reading/judge';
import { judgeRuns, tally } from '$lib/hanoi/reading/judge-runs';
import { readMoves, sourceOf, streamMoves } from '$lib/hanoi/reading/read';
import { checkWordsFor } from '$lib/hanoi/reading/words';
import { fullTrace, pairsOf, pegCountOf, SOLVER_NAMES, startPegs } from '../support/reference.js';

const solution = (n, from = 0, to = 2, solver = 'classic') => fullTrace(solver, n, from, to).moves;

/** Prints moves by a template: {d} disk, {k} step, {s} source, {t} target, {x} spare. */
const print = (moves, template, pegs = 'ABC') =>
  moves.map(({ disk, from, to }, index) => {
    const fields = { d: disk, k: index + 1, s: pegs[from], t: pegs[to], x: pegs[3 - from - to] };
    return template.replace(/\{([dkstx])\}/g, (_, field) => fields[field]);
  });

const SENTENCE = 'Move disk {d} from {s} to {t}';
const lines = (n, template = SENTENCE, pegs = 'ABC') =>
  print(solution(n), template, pegs).join('\n');
const plain = (moves, withDisk) =>
  moves.map(({ disk, from, to }) => ({ disk: withDisk ? disk : undefined, from, to }));

function read(text, options) {
  const reading = readMoves(text, options);
  expect(reading.kind, JSON.stringify(reading)).toBe('read');
  return reading;
}

const runsOf = (text, options, puzzle) => [
  ...judgeRuns(streamMoves(sourceOf(text), options), puzzle),
];
const outcomes = (...given) => runsOf(...given).map(({ outcome }) => outcome);

function expectMoves(text, expected, withDisk, options) {
  const reading = read(text, options);
  expect(
    reading.runs.map((run) => plain(run, true)),
    text.slice(0, 200),
  ).toEqual([plain(expected, withDisk)]);
  return reading;
}

const WORDS = ['left', 'middle', 'right'];
const SHAPES = [
  [SENTENCE],
  [SENTENCE, '123'],
  [SENTENCE, '012'],
  [SENTENCE, WORDS],
  [SENTENCE, ['T1', 'T2', 'T3']],
  [SENTENCE, ['Source', 'Auxiliary', 'Destination']],
  [SENTENCE, ['Start', 'Via', 'End']],
  ['{s} -> {t}', ['I', 'II', 'III']],
  ['MOVE DISK {d} FROM {s} TO {t}'],
  ['move disc #{d} from rod {s} to rod {t}.', 'abc'],
  ['Disk {d} moved from {s} to {t}'],
  ['Move disk {d} from Tower {s} to Tower {t}', '123'],
  ['Move disk {d} from source {s} to destination {t}'],
  ['Move disk {d} from {s} to {t} using {x}'],
  ['Move disk {d} from {s} to {t} using {x}', '123'],
  ['Move disk {d} to {t} from {s}'],
  ['Move {d} from {s} to {t}', '123'],
  ['Move {d}th disk from {s} to {t}'],
  ['Move a disk from {s} to {t}', 'abc'],
  ['Move 1 disk from {s} to {t}'],
  ['Move the top disk from the {s} peg to the {t} peg', WORDS],
  ['Step {k}: move disk {d} from {s} to {t}', '123'],
  ['Move {k}: disk {d} from {s} to {t}'],
  ['Movedisk{d}from{s}to{t}'],
  ['{s}->{t}'],
  ['{s}->{t}', '123'],
  ['{s}to{t}'],
  ['[{s}] -----> [{t}]'],
  ['{s} ==> {t}', 'XYZ'],
  ['{t} <- {s}'],
  ['{s}--{d}-->{t}'],
  ['{s}--{d}-->{t}', '123'],
  ['{d}: {s} -> {t}'],
  ['{d}: {s} -> {t}', '123'],
  ['{k}. {s} → {t}'],
  ['{k}. {s} → {t}', WORDS],
  ['{k} {d} {s}->{t}', '123'],
  ['{s} -> {t} ({k})', '123'],
  ['{k}) {s} -> {t} (disk {d})'],
  ['{s} To {t}'],
  ['{s} {t}', 'abc'],
  ['{s} {t}', '123'],
  ['{s}{t}'],
  ['spike {s} spike {t}'],
  ['Leve o disco {d} da coluna {s} para a coluna {t}'],
  ['{d} {s} {t}'],
  ['moveSingleDisc({s}, {t}, {x})', '012'],
  ["('{s}', '{t}')"],
  ['({s}, {t})', '123'],
  ["[ {d}, '{s}', '{t}' ]"],
  ["{ disk: {d}, from: '{s}', to: '{t}' }"],
  ['{"from":"{s}","to":"{t}","disk":{d}}'],
  ['Mover disco {d} de {s} a {t}'],
  ['mover disco {d} de {s} a {t}', 'abc'],
  ['Mueve el disco {d} de la torre {s} a la torre {t}', '123'],
  ['Mova o disco {d} do pino {s} para o pino {t}'],
  ['Mover disco {d} da torre {s} para a torre {t}'],
  ["Disk {d} {s}'dan {t}'ye taşındı"],
  ['{d}. diski {s} çubuğundan {t} çubuğuna taşı'],
  ['{d}번 원반을 {s}에서 {t}로 이동'],
  ['把第{d}个盘子从{s}移动到{t}'],
  ['第{k}步：将{d}号盘从{s}柱移到{t}柱', '甲乙丙'],
  ['将{d}号盘从{s}号柱移到{t}号柱', '123'],
  ['\x1b[1;32mMove disk \x1b[33m{d}\x1b[0m from \x1b[31m{s}\x1b[0m to {t}\x1b[0m'],
];

describe.each(SHAPES.map(([template, pegs = 'ABC']) => [template, pegs]))(
  '%j on %j',
  (template, pegs) => {
    const withDisk = template.includes('{d}');

    test('is read one move a line, at any size and between any pegs', () => {
      for (const n of [2, 3, 4]) {
        for (const [from, to] of pairsOf('classic')) {
          const moves = solution(n, from, to);
          const text = print(moves, template, pegs).join('\n');
          expect(expectMoves(text, moves, withDisk).pegs).toEqual([...pegs]);
        }
      }
    });

    test('is read between a prompt and a total', () => {
      const text = `Enter the number of disks: ${lines(3, template, pegs)}\r\n\r\nTotal moves: 7\nNone\n`;
      const { leftOut } = expectMoves(text, solution(3), withDisk);
      expect(leftOut.map(({ text }) => text)).toEqual(['Total moves: 7', 'None']);
    });

    test('is read with every move on one line', () => {
      for (const n of [3, 8]) {
        for (const between of [' ', ', ']) {
          expectMoves(print(solution(n), template, pegs).join(between), solution(n), withDisk);
        }
      }
    });

    test('is read again by the format that it is shown as', () => {
      const text = lines(3, template, pegs);
      const [{ template: format }] = read(text).shapes;
      if (!format.includes('…')) expectMoves(text, solution(3), withDisk, { format });
    });
  },
);

test.each([
  [SENTENCE, 'ABC'],
  [SENTENCE, '123'],
  ['{s}->{t}', 'ABC'],
  ['{s}->{t}', '123'],
  ['{s} To {t}', 'ABC'],
  ['{d}:{s}->{t}', 'ABC'],
])('moves like %j on %s may run together', (template, pegs) => {
  expectMoves(print(solution(4), template, pegs).join(''), solution(4), template.includes('{d}'));
});

test.each([
  ['a bare count first', `7\n${lines(3, '{s} {t}', '123')}`],
  ['a heading', `Moving 3 disks from A to C\n${lines(3, '{s} -> {t}')}`],
  ['a heading with a colon', `Moving 3 disks: A -> C\n${lines(3, '{s} -> {t}')}`],
  ['a Chinese heading', `请输入盘子个数：把3个盘子从A移到C\n${lines(3, '{s} -> {t}')}`],
  ['a greeting', `Welcome to the Tower of Hanoi!\nI am a program\n${lines(3, '{s} {t}')}`],
  ['a summary', `${lines(3, '{s} -> {t}')}\nAll disks moved from A to C\nTook 0.03 s`],
  ['a range in the prompt', `Enter a number from 1 to 10: ${lines(3, '{s} {t}', 'abc')}`],
  ['a prompt with no colon', `How many disks ${lines(3, '{s} -> {t}')}`],
  ['an echoed answer', `n = 3\nNumber of disks: 3 ${lines(3, '{s} -> {t}')}`],
  ['the roles of the pegs', `Source: A, Target: C\n${lines(3, '{s} {t}')}`],
  ['a title on the same line', 'n = 3: AC AB CB AC BA BC AC (disks 1 2 1 3 1 2 1)'],
  ['a list of tuples', `[${print(solution(3), "('{s}', '{t}')").join(', ')}]`],
  ['an array of arrays', `[\n  ${print(solution(3), '[ {s}, {t} ]', '012').join(',\n  ')}\n]`],
  ['full-width characters', lines(3, '{s}－＞{t}', 'ＡＢＣ')],
  ['drawn boards', lines(3, '{s} -> {t}\nA: [3, 2]\nB: []\nC: [1]\n3 2\n A  B  C\n-----')],
  ['an unknown prompt', `Height: ${lines(3, '{s} {t}', '123')}`],
  ['a prompt that could be a title', `Disks: ${lines(3, '{s} -> {t}')}`],
  ['a title on every line', lines(3, 'Hanoi: {s} -> {t}')],
  ['a label before a list', 'Answer: AC AB CB AC BA BC AC'],
  ['a table', `step,from,to\n${lines(3, '{k},{s},{t}')}`],
  ['a pause after each move', lines(3, '{s} -> {t}\nPress Enter to continue')],
  ['a Chinese title', `请输入盘子数：移动3个盘子的步骤：\n${lines(3, '{s}-->{t}')}`],
  ['a question to go again', `${lines(3, '{s} -> {t}', '123')}\nAgain (y/n)? `],
])('%s does not disturb the moves', (_, text) => {
  expectMoves(text, solution(3), false);
});

test('four bare numbers are a step, a disk and the pegs', () => {
  for (const n of [2, 3, 4]) expectMoves(lines(n, '{k} {d} {s} {t}', '123'), solution(n), true);
});

test.each(['{s}->{d}->{t}', 'Put disk {d} on peg {t} (from peg {s})'])('%s is read', (template) => {
  expectMoves(lines(3, template), solution(3), true);
});

test('the base case may be worded differently', () => {
  const text = solution(3).map((move) => print([move], move.disk > 1 ? SENTENCE : '{s} -> {t}'));
  const reading = read(text.join('\n'));
  expect(reading.shapes).toEqual([
    { template: '{from} -> {to}', example: 'A -> C', count: 4 },
    {
      template: 'Move disk {disk} from {from} to {to}',
      example: 'Move disk 2 from A to B',
      count: 3,
    },
  ]);
  expect(outcomes(text.join('\n'))).toMatchObject([{ verdict: 'solved', disks: 3 }]);
});

test('lines that sound like headings are moves only where nothing else is', () => {
  expectMoves(lines(3, 'Move {d} disks from {s} to {t}'), solution(3), true);
  expect(readMoves('Moving 3 disks from A to C')).toEqual({ kind: 'none' });
});

test('any words can be pegs', () => {
  const names = ['Earth', 'Moon', 'Mars'];
  const reading = read(lines(3, SENTENCE, names));
  expect(print(reading.runs[0], SENTENCE, reading.pegs)).toEqual(
    print(solution(3), SENTENCE, names),
  );
  expectMoves(lines(3, '{s} {t}', names), solution(3), false, { pegs: names });
});

test('a move knows its line and where it ends', () => {
  const text = '\x1b[1mEnter n: \x1b[0m9. A->B 10. A->C\r\n\r\n11. B->C  \n';
  expect(read(text).runs[0].map(({ line, end }) => [line, text.slice(end - 4, end)])).toEqual([
    [1, 'A->B'],
    [1, 'A->C'],
    [3, 'B->C'],
  ]);
});

test('pegs that no move names are filled in', () => {
  expect(read('a c').pegs).toEqual(['a', 'b', 'c']);
  expect(read('T1 -> T3').pegs).toEqual(['T1', 'T2', 'T3']);
  expect(read('Left -> Right').pegs).toEqual(['Left', 'Middle', 'Right']);
});

describe('a text that comes in chunks', () => {
  function readInChunks(text, size, options) {
    const chunks = text.match(new RegExp(`[^]{1,${size}}`, 'g'));
    const stream = streamMoves({ maxLength: text.length, chunks: () => chunks }, options);
    return { ...stream.summary, moves: [...stream.moves()] };
  }

  test.each(['\r\r\n', '\r', ' '])(
    'is read alike wherever it is cut, with %j between moves',
    (end) => {
      const coloured = print(solution(7), '{k}. \x1b[1;32mMove disk {d}\x1b[0m from {s} to {t}');
      const text = `Welcome, and thanks for coming\n${coloured.join(end)}\nNone`;
      for (const size of [1, 7, 803, text.length]) {
        const { moves, leftOut } = readInChunks(text, size);
        expect(plain(moves, true)).toEqual(plain(solution(7), true));
        expect(moves.map((move) => text[move.end - 1])).toEqual(print(solution(7), '{t}'));
        expect(leftOut.map(({ line }) => line)).toEqual([1, end === ' ' ? 3 : 129]);
      }
    },
  );

  test('is given up on early if it is noise, and can have no verdict', () => {
    const random = randomLcg(1883);
    let chunksRead = 0;
    function* chunks() {
      yield 'A->B\nA->\n';
      for (; chunksRead < 100_000; chunksRead++) {
        yield `${' '.repeat(700)}${random().toString(2).replaceAll('0', '!').replaceAll('1', ' ')}\n`;
      }
    }
    expect(streamMoves({ maxLength: 1e8, chunks })).toMatchObject({
      reason: 'incomplete',
      line: 2,
    });
    expect(chunksRead).toBeLessThan(20_000);
  });

  test('keeps a move that stands just before a long remark', () => {
    for (let indent = 0; indent < 16; indent++) {
      const text = `${'\n'.repeat(indent)}A->B ${'lorem ipsum '.repeat(90)}\nA->C\nB->C`;
      expectMoves(text, solution(2), false, { format: 'arrow' });
    }
  });
});

describe('what is ambiguous is not guessed', () => {
  test.each([
    '',
    ' \n',
    'Hello, world',
    'Total moves: 7',
    'I am a program',
    'yes no\nno yes\nyes no',
  ])('%j has no moves', (text) => {
    expect(readMoves(text)).toEqual({ kind: 'none' });
  });

  test.each([
    [`${lines(2)}\nMove disk 1 from A to`, 'incomplete', 4],
    [`${lines(2)}\nMove disk 1 fr`, 'incomplete', 4],
    [`${lines(2)}\nMove disk 1 from A to 3`, 'incomplete', 4],
    ['A->B\nA->\nB->C', 'incomplete', 2],
    ['A->B A->C B->', 'incomplete', 1],
    ['A->B\nA->Cx\nB->C', 'incomplete', 2],
    ['to,from\nB,A\nC,A\nC,B', 'incomplete', 1],
    ['A->B->C', 'incomplete', 1],
    ['a b\na\nb c', 'incomplete', 2],
    ['AB AC B', 'incomplete', 1],
    ["[\n'A->B',\n... 27 more items\n]", 'incomplete', 3],
    ['A->B\n1->3\nB->C', 'other-pegs', 2],
    ['A->B\nA->C\nB->D', 'extra-peg', 3],
    [lines(3, '{d} {s} {t}', '123'), 'numbers', 1],
    ['Before: [4, 3, 2, 1] [] []\nAfter: [] [] [4, 3, 2, 1]', 'numbers', 1],
  ])('%j is unclear', (text, reason, line) => {
    const unread = readMoves(text);
    expect(unread).toMatchObject({
      kind: 'unclear',
      reason,
      line,
      text: text.split('\n')[line - 1],
    });
    for (const lang of ['en', 'zh'])
      expect(checkWordsFor(lang).unread(unread)).toContain(unread.text);
  });

  test('three numbers are read when their range, their counting or a format settles them', () => {
    expectMoves(lines(4, '{d} {s} {t}', '123'), solution(4), true);
    expectMoves(lines(4, '{s} {t} {d}', '123'), solution(4), true);
    expectMoves(lines(3, '{d} {s} {t}', '012'), solution(3), true);
    expectMoves(lines(3, '{d}: {s} {t}', '123'), solution(3), true);
    expectMoves(lines(2, '{k} {s} {t}', '123'), solution(2), false);
    expectMoves(lines(3, '{s} {d} {t}', '123'), solution(3), true, {
      format: '{from} {disk} {to}',
    });
  });

  test('a format leaves out other lines, but not a move that is cut short', () => {
    const text = `Moving 3 disks from A to C\n${lines(3, '{s} to {t}')}\n1 -> 2`;
    expect(expectMoves(text, solution(3), false, { format: 'to' }).leftOutCount).toBe(2);
    expect(readMoves(`${lines(2)}\nMove disk 1 from`, { format: 'move' })).toMatchObject({
      line: 4,
    });
  });
});

describe('runs', () => {
  const sizes = (text, options) => read(text, options).runs.map(({ length }) => length);

  test.each([SENTENCE, '{s} {t}'])(
    'of %j are told apart by a heading, a total or a gap',
    (template) => {
      for (const between of ['\nSolving for 4 disks\n', '\nTotal: 7\n', '\n\n']) {
        const text = lines(3, template) + between + lines(4, template);
        expect(sizes(text)).toEqual([7, 15]);
        expect(sizes(text, { oneRun: true })).toEqual([22]);
      }
    },
  );

  test('begin where step numbers do', () => {
    expect(sizes([2, 3].map((n) => lines(n, '{k}. {s} → {t}')).join('\n'))).toEqual([3, 7]);
  });

  test('are decided by the first that fails', () => {
    const text = `2 disks:\nA B\nA C\n3 disks:\n${lines(3, '{s} {t}')}`;
    expect(outcomes(text)).toMatchObject([{ verdict: 'unfinished' }, { verdict: 'solved' }]);
    expect(tally(runsOf(text), 0)).toMatchObject({ count: 2, deciding: { number: 1 } });
  });

  test('are not begun by an extra move, or by the trace of a call', () => {
    expect(sizes(`${lines(2)}\n${lines(2)}`)).toEqual([6]);
    expect(sizes(`${lines(2)}\n\nMove disk 1 from A to C`)).toEqual([4]);
    const trace = 'hanoi(2, A, C)\nhanoi(1, A, B)\nA->B\nA->C\nhanoi(1, B, C)\nB->C';
    expect(sizes(trace)).toEqual([3]);
  });

  test.each(SOLVER_NAMES)('of the %s solver are not split by a blank line anywhere', (solver) => {
    const pegs = [...'ABCD'].slice(0, pegCountOf(solver));
    for (const template of [SENTENCE, '{s} {t}']) {
      const printed = print(solution(4, 0, 2, solver), template, pegs);
      printed.forEach((_, at) => {
        expect(sizes(printed.toSpliced(at, 0, '').join('\n'), { pegs })).toEqual([printed.length]);
      });
    }
  });
});

describe('the verdict', () => {
  const said = (moves, puzzle, lang = 'en') =>
    checkWordsFor(lang).verdict(judge(moves, 3, puzzle), [...'ABC']);

  test.each(SOLVER_NAMES)('on the %s solver is solved, and minimal only if it is', (solver) => {
    const moves = solution(5, 0, 2, solver);
    const judgement = judge(plain(moves, false), pegCountOf(solver));
    const minimal = !['shuttle', 'adjacent', 'cyclic'].includes(solver);
    expect(judgement).toMatchObject({ verdict: 'solved', disks: 5, from: 0, to: 2, minimal });
    expect([...judgement.movedDisks]).toEqual(moves.map(({ disk }) => disk));
  });

  test('says what was solved', () => {
    expect(said(solution(2))).toBe('This solves 2 disks, A to C, in 3 moves. That is minimal.');
    expect(said(solution(2, 0, 2, 'shuttle'))).toContain('not minimal: 3 would do');
    expect(said(solution(2), {}, 'zh-CN')).toContain('2 个盘从 A 柱移到了 C 柱');
  });

  test('never renumbers disks', () => {
    const moves = solution(2).map((move) => ({ ...move, disk: move.disk + 1 }));
    expect(judge(moves, 3)).toMatchObject({ disks: 3, move: 1, breach: { kind: 'buried' } });
  });

  test('doubts move 1 only if the start was inferred', () => {
    const moves = [solution(3)[0], solution(3)[0]];
    expect(said(moves)).toContain('move 1 is the mistake');
    expect(said(moves, { from: 0 })).not.toContain('move 1 is the mistake');
  });

  test('says where a tower is that missed its target', () => {
    expect(said(solution(3, 0, 1), { to: 2 })).toMatch(/^Unfinished.*is on B, not C/);
  });

  test('on no moves is unfinished, unless there are no disks', () => {
    expect(judge([], 3, { disks: 2, from: 1 })).toMatchObject({
      verdict: 'unfinished',
      pegs: [[], [2, 1], []],
    });
    expect(judge([], 3, { disks: 0, from: 0 }).verdict).toBe('solved');
  });

  function simulate(moves, n) {
    const pegs = startPegs(n, 0, 3);
    for (const [index, { disk, from, to }] of moves.entries()) {
      const top = pegs[from].pop();
      if (!top || top !== (disk ?? top) || from === to || pegs[to].at(-1) < top) {
        return { verdict: 'illegal', move: index + 1 };
      }
      pegs[to].push(top);
    }
    return { verdict: pegs[2].length === n ? 'solved' : 'unfinished' };
  }

  test('on a corrupted list is that of a plain simulator', { timeout: 60_000 }, () => {
    const random = randomLcg(1883);
    const below = (limit) => Math.floor(random() * limit);
    const corruptions = [
      (moves, at) => moves.toSpliced(at, 1),
      (moves, at) => moves.toSpliced(at, 0, moves[below(moves.length)]),
      (moves, at) => moves.with(at, { ...moves[at], from: below(3) }),
      (moves, at) => moves.with(at, { ...moves[at], to: below(3) }),
      (moves, at) => moves.with(at, { ...moves[at], disk: 1 + below(5) }),
      (moves, at) => moves.slice(0, Math.max(at, 4)),
    ];
    const seen = new Set();
    for (let trial = 0; trial < 1500; trial++) {
      const [template, pegs = 'ABC'] = SHAPES[below(SHAPES.length)];
      const n = 3 + below(2);
      const moves = corruptions[below(corruptions.length)](solution(n), below(2 ** n - 1));
      const text = print(moves, template.replace('{x}', '{s}'), pegs).join('\n');
      const expected = simulate(plain(moves, template.includes('{d}')), n);
      const puzzle = { disks: n, from: 0, to: 2 };
      expect(outcomes(text, { pegs: [...pegs] }, puzzle), text).toMatchObject([expected]);
      seen.add(expected.verdict);
    }
    expect(seen.size).toBe(3);
  });
});
