import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCount } from '$lib/settings/count';
import { NAMES, readSettings, writeSettings, writtenIn } from '$lib/hanoi/settings';
import { queryOf } from '$lib/settings/write';
import { hanoiWordsFor } from '$lib/hanoi/words';
import '../support/runs.js';

const en = hanoiWordsFor('en');

const read = (query) => readSettings(writtenIn(new URLSearchParams(query)));

test('nothing written gives three disks from the first peg to the last', () => {
  const { settings, problems } = read('');
  expect(problems).toEqual([]);
  expect(settings).toMatchObject({ disks: 3, pegs: ['A', 'B', 'C'], from: 0, to: 2, speed: 1 });
  expect(settings.panels).not.toContain('moves');
});

test.each([
  ['from=C', 2, 1],
  ['solver=four-pegs', 0, 3],
  ['solver=adjacent&from=C', 2, 0],
  ['pegs=left,middle,right&from=MIDDLE&to=Left', 1, 0],
])('%s goes from peg %i to peg %i', (query, from, to) => {
  expect(read(query)).toMatchObject({ settings: { from, to }, problems: [] });
});

test('letter case, stray spaces and blanks make no difference', () => {
  expect(
    read(
      'Disks= 4 &SOLVER=Zero Base&pegs= a , b , c &to=B&panels=Tree, PEGS&code=C%2B%2B&speed=2x&theme=',
    ),
  ).toEqual(read('disks=4&solver=zero-base&pegs=a,b,c&to=b&panels=pegs,tree&code=cpp&speed=2'));
});

test.each([
  ['disks=abc', /“abc”.*disks.*0 to 64/],
  ['disks=-1', /“-1”.*0 to 64/],
  ['disks=2.5', /“2.5”.*0 to 64/],
  ['disks=65', /“65”.*0 to 64/],
  ['solver=quick', /“quick”.*classic, zero-base/],
  ['solver=constructor', /“constructor”.*classic/],
  ['from=A&to=a', /“a”.*must differ.*B or C/],
  ['to=Z', /“Z”.*A, B or C/],
  ['pegs=A,a,B', /3 different names/],
  ['pegs=A,B', /3 different names/],
  ['depth=0', /“0”.*or all/],
  ['move=8', /“8”.*0 to 7/],
  ['panels=pegs,graph', /“pegs,graph”.*board, tree/],
  ['format={peg}', /\{step\}, \{disk\}/],
  ['speed=0', /0.1 to 100,000/],
  ['autoplay=maybe', /true or false/],
])('%s is named, with what is allowed, and the default is used', (query, message) => {
  const { settings, problems } = read(query);
  expect(problems.map(en.problem)).toEqual([expect.stringMatching(message)]);
  expect(settings).toEqual(read('').settings);
});

test.each([
  ['solver=adjacent&to=B', /middle peg.*only from A to C or from C to A/],
  ['solver=adjacent&from=B', /middle peg/],
  ['solver=cyclic&code=java', /python or pseudocode/],
  ['move=5&until=2', /5 to 7/],
])('%s is refused with the reason', (query, message) => {
  expect(read(query).problems.map(en.problem)).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['1,000,000', 1_000_000n],
  ['1 000 000', 1_000_000n],
  ['1\u202f000\u00a0000', 1_000_000n],
  ['1.000.000', 1_000_000n],
  ['1e6', 1_000_000n],
  ['2^63', 9_223_372_036_854_775_808n],
  [' 2 ** 64 - 1 ', 18_446_744_073_709_551_615n],
  ['2⁶⁴−1', 18_446_744_073_709_551_615n],
  ['10^19', 10_000_000_000_000_000_000n],
  ['9007199254740993', 9_007_199_254_740_993n],
  ['１２', 12n],
])('%s is read exactly', (text, count) => {
  expect(readCount(text)).toBe(count);
});

test.each(['', '1.000', '1,5', '1 2', '-3', '2^1-5', '0x10', '9^999999999', '1'.repeat(500)])(
  '“%s” is no count',
  (text) => expect(readCount(text)).toBeUndefined(),
);

test('whatever is written, the settings survive a trip through a link', () => {
  const likely = [
    '2',
    '5',
    'all',
    'C',
    'b',
    'cyclic',
    'four-pegs',
    'adjacent',
    'x,y & z,#',
    'moves',
  ];
  const value = fc.oneof(fc.constantFrom(...likely, 'dark', 'pair', '{to}+{from}'), fc.string());
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...NAMES), value, { maxKeys: 12 }), (written) => {
      const { settings } = readSettings(written);
      expect(read(queryOf(writeSettings(settings)))).toEqual({ settings, problems: [] });
    }),
  );
});
