import { expect, test } from 'vitest';
import { exampleIn } from '$lib/editor/examples';
import { widestValue } from '$lib/player/panels/value-widths';
import { choicesFor, cursorAt, placeOf } from '$lib/workbench/place';
import { programName } from '$lib/workbench/program-name';
import { runMarksOf } from '$lib/editor/run-marks';
import { workbenchWordsFor } from '$lib/workbench/words';
import { fragmentOf, workInFragment } from '$lib/workbench/work';
import { play, stopsOf } from '../support/boards.js';

const SUMS = {
  python: `def total(n):
    if n == 0: return 0
    twice = 2 * n
    rest = total(n - 1)
    return twice + rest

print(total(2))`,
  javascript: `function total(n) {
  if (n === 0) return 0;
  const twice = 2 * n;
  const rest = total(n - 1);
  return twice + rest;
}
console.log(total(2));`,
  c: `int total(int n) {
  if (n == 0) return 0;
  int twice = 2 * n;
  int rest = total(n - 1);
  return twice + rest;
}
int main() { printf("%d", total(2)); }`,
};

test.each(Object.entries(SUMS))(
  'in %s, the running call’s values stand at the lines that set them',
  async (language, source) => {
    const seen = [];
    for (const playback of stopsOf(await play(language, source, { steps: 'lines' }))) {
      const { current, values } = runMarksOf(playback);
      if (playback.moment.offset > 0 && current.line === 5)
        seen.push(values.map(({ line, text }) => `${line}: ${text}`));
    }
    expect(seen).toEqual([
      ['1: n=1', '3: twice=2', '4: rest=0'],
      ['1: n=2', '3: twice=4', '4: rest=2'],
    ]);
  },
);

test('only the longest values of a frame are cut', () => {
  expect(widestValue([30, 1, 1], 32)).toBe(Infinity);
  expect(widestValue([30, 1, 1], 22)).toBe(20);
  expect(widestValue([30, 8, 50], 48)).toBe(20);
  expect(widestValue([30, 1], -4)).toBe(6);
});

test('a link keeps the board, the stops and the trusted size', async () => {
  const source = 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nfib(5);';
  const sender = await play('javascript', source);
  sender.choose({ board: 'none', steps: 'lines', trustsize: '2' });
  for (let step = 0; step < 5; step++) sender.step();
  const link = fragmentOf({ source, place: placeOf(sender.run, sender.cursor, sender.settings) });

  const { place } = workInFragment(link);
  const receiver = await play('javascript', source, choicesFor(place, {}));
  receiver.jump(cursorAt(receiver.run, place, receiver.settings.trustsize));
  expect(receiver.settings).toMatchObject({ board: 'none', steps: 'lines', trustsize: 2 });
  const rest = (playback) => Array.from(stopsOf(playback), ({ sentence }) => sentence);
  expect(rest(receiver)).toEqual(rest(sender));
});

test('the address’s board replaces a link’s board and its variable', () => {
  const place = { at: '1', board: 'row', show: 'a', steps: 'lines' };
  expect(choicesFor(place, { board: 'grid' })).toEqual({ board: 'grid', steps: 'lines' });
  expect(choicesFor({ at: '1', board: { toString: 1 } }, {})).toEqual({});
});

test('a program is named for its file, its example or its recursive function', async () => {
  const words = workbenchWordsFor('en');
  const work = { language: 'c', source: SUMS.c };
  const outcome = await play('c', SUMS.c);
  expect(programName({ work }, {}, words)).toBeUndefined();
  expect(programName({ work }, { outcome }, words)).toBe('total');
  expect(programName({ work, fileName: 'sum.c' }, { outcome }, words)).toBe('sum.c');
  const example = { language: 'java', source: exampleIn('java', 'factorial') };
  expect(programName({ work: example }, {}, words)).toBe('Factorial');
});
