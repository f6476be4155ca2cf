import { describe, expect, test } from 'vitest';
import { checkWordsFor } from '$lib/hanoi/reading/words';
import { checkList } from '$lib/workbench/check/checking';
import { LABELLINGS, LANGUAGES, MARGINS, printed } from '../support/printed-lists.js';
import { fullTrace } from '../support/reference.js';

const runOf = (n) => ({ n, from: 0, to: 2, moves: fullTrace('classic', n, 0, 2).moves });
const PLAIN = { pegs: 'ABC', margin: (line) => line, label: (disk) => disk, pause: 700 };
const list = (wording, style, sizes = [3]) =>
  printed(sizes.map(runOf), { ...PLAIN, wording, ...style });
const check = (text, options = {}) => checkList({ text, options, corrections: {} });
const outcomes = (...given) => check(...given).runs?.map(({ outcome }) => outcome);
const solved = (disks) => ({ verdict: 'solved', disks, moves: 2 ** disks - 1 });

const SENTENCE = 'Move disk {d} from {s} to {t}';
const POLISH = 'Przenieś krążek {d} z {s} na {t}';

test.each(MARGINS.map((margin) => [margin('…', 0, true, 0), margin]))(
  '%s adds nothing to a move',
  (_, margin) => {
    for (const wording of ['{s} -> {t}', '{s} {t}', POLISH]) {
      for (const pegs of ['ABC', '123']) {
        const text = list(wording, { margin, pegs });
        expect(outcomes(text), text).toMatchObject([solved(3)]);
      }
    }
  },
);

test.each(LANGUAGES.flatMap(({ moves, pegs }) => moves.map((wording) => [wording, pegs])))(
  '%s is read from what varies',
  (wording, words) => {
    for (const pegs of ['abc', '012', words]) {
      const { summary, deciding } = check(list(wording, { pegs }));
      expect(deciding.outcome).toMatchObject(solved(3));
      expect(summary.pegs[deciding.outcome.to]).toBe(pegs[2]);
    }
  },
);

test.each([
  ['a prompt in unknown words', `Podaj liczbę krążków: ${list(POLISH)}`],
  ['digits of another script', list('انقل القرص {d} من {s} إلى {t}', { pegs: '١٢٣' })],
  ['a script with no spaces', list('从{s}移到{t}', { pegs: ['起始柱', '辅助柱', '目标柱'] })],
  [
    'an id on each line',
    list('{s} -> {t}', { margin: (line, at) => `[${(at * 7919 + 4093).toString(16)}] ${line}` }),
  ],
  [
    'a vector that wraps',
    '[1] "A -> C" "A -> B" "C -> B" "A -> C"\n[5] "B -> A" "B -> C" "A -> C"',
  ],
])('%s does not disturb the moves', (_, text) => {
  expect(outcomes(text)).toMatchObject([solved(3)]);
});

test('the trace of a call is no move, though its pegs vary as a move’s do', () => {
  const trace = (n, from, to, spare) =>
    n === 0
      ? []
      : [
          `Entering level ${n}, source ${from} and target ${to}`,
          ...trace(n - 1, from, spare, to),
          `${from} -> ${to}`,
          ...trace(n - 1, spare, to, from),
        ];
  expect(outcomes(trace(3, 'A', 'C', 'B').join('\n'))).toMatchObject([solved(3)]);
});

describe('a line in another form', () => {
  test.each(LANGUAGES)(
    'at either end is left out, and listed: $heading',
    ({ moves, heading, closing }) => {
      const { summary, runs } = check(list(moves[0], { heading, closing }));
      expect(runs).toMatchObject([{ outcome: solved(3) }]);
      expect(summary.leftOut.map(({ line }) => line)).toEqual([1, 9]);
      expect(outcomes(list(moves[0], { heading }, [1, 2, 3]))).toMatchObject([1, 2, 3].map(solved));
    },
  );

  test.each(LANGUAGES)('is a move if the others are the base case: $base', ({ moves, base }) => {
    const [first, second, third] = list(moves[0], { base }, [2]).split('\n');
    expect(outcomes([first, second, third].join('\n'))).toMatchObject([solved(2)]);
    for (const wrong of [
      [second, first, third],
      [first, third, second],
    ]) {
      expect(check(wrong.join('\n')).deciding?.outcome.verdict).not.toBe('solved');
    }
  });

  test('that names a disk is a move, even where a cut leaves it at an end', () => {
    expect(outcomes('A -> B\nMove disk 2 from A to C')).toMatchObject([
      { verdict: 'unfinished', moves: 2 },
    ]);
    expect(outcomes('Move disk 2 from A to C\nB -> C')).toMatchObject([
      { verdict: 'illegal', move: 1 },
    ]);
  });

  test('does not shield a wrong list, or take its blame', () => {
    const lines = list('Mova de {s} para {t}', { heading: 'Resolvendo de {s} para {t}' }).split(
      '\n',
    );
    expect(check(lines.toSpliced(3, 1).join('\n')).deciding).toMatchObject({
      outcome: { verdict: 'illegal' },
      illegalLine: 4,
    });
  });

  test('that is a move cut short stops the reading, in unknown words too', () => {
    for (const pegs of ['ABC', '123']) {
      expect(check(list(POLISH, { pegs }).slice(0, -5))).toMatchObject({
        reason: 'incomplete',
        line: 7,
      });
    }
  });
});

describe('labels', () => {
  test.each(LABELLINGS)('may be %s, in runs of any size', (labels, label) => {
    for (const wording of [SENTENCE, POLISH]) {
      const text = list(wording, { label, heading: 'Hanoi with 9 disks' }, [3, 2, 4]);
      expect(check(text).summary.labels).toBe(labels);
      expect(outcomes(text)).toMatchObject([3, 2, 4].map(solved));
    }
  });

  test.each([[[1, 2, 4]], [[0, 2, 3]], [[2, 3, 4]], [[4, 3, 1]], [[4, 3, 2]], [[10, 20, 30]]])(
    '%j keep their gap',
    (labels) => {
      const [{ verdict }] = outcomes(list(SENTENCE, { label: (disk) => labels[disk - 1] }));
      expect(['illegal', 'unfinished']).toContain(verdict);
    },
  );

  test('are not changed by one wrong label, which is blamed', () => {
    for (const [, label] of LABELLINGS.slice(0, 3)) {
      const lines = list(SENTENCE, { label }).split('\n');
      const text = lines.with(4, lines[4].replace(/\d/, label(2, 3))).join('\n');
      expect(outcomes(text)).toMatchObject([{ verdict: 'illegal', move: 5 }]);
    }
  });
});

test.each([
  [`Goal: A -> C\n${list('{s} -> {t}')}`, [{ keep: [1] }, 'illegal'], [{ skip: [1] }, 'solved']],
  [
    list('{s} -> {t}').replace(/.*$/, 'Last, A -> C'),
    [{ skip: [7] }, 'unfinished'],
    [{ keep: [7] }, 'solved'],
  ],
  [
    list('{d} {s} {t}', { pegs: '123' }),
    [{ order: 'disk-from-to' }, 'solved'],
    [{ order: 'from-to-disk' }, 'illegal'],
  ],
  [
    list('Przenieś na {t} z {s}'),
    [{ order: 'from-to' }, 'illegal'],
    [{ order: 'to-from' }, 'solved'],
  ],
  [
    list('{s} -> {t}', { margin: (line, _, base) => `[${base ? 1 : 2}] ${line}` }),
    [{ labels: 'from-1' }, 'illegal'],
    [{ labels: 'none' }, 'solved'],
  ],
  [
    'Move disk 2 from A to B\nMove disk 1 from A to C',
    [{ labels: 'from-1' }, 'illegal'],
    [{ labels: 'largest-first' }, 'unfinished'],
  ],
])('%j has two readings, and either can be picked', (text, ...expected) => {
  const { readings } = check(text);
  expect(readings.map(({ choice, outcome }) => [choice, outcome.verdict])).toEqual(expected);
  for (const [choice, verdict] of expected)
    expect(outcomes(text, choice)).toMatchObject([{ verdict }]);
  for (const lang of ['en', 'zh']) {
    const [one, other] = readings.map(({ choice }) =>
      checkWordsFor(lang).reading.supposing(choice),
    );
    expect(one).not.toBe(other);
  }
});
