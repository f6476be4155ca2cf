// A model wrote these programs, as textbooks and students write them. expected.json is model-labelled
// with what a teacher would draw, decided before any run and without reading the boards' code.
//
// `board` is null for none, and `name` is the variable shown. Either is a list where a teacher might
// fairly draw any of several. `parts` are those of the first calls of `function` on a row, each as
// [start, end), or null where nothing should be grey.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { subscriptsOf } from '$lib/boards/subscripts';
import { languageOfFile } from '$lib/engines/languages';
import { boardOf, play, stopsOf } from '../support/boards.js';
import { sample } from '../support/sample.js';

const FOLDER = 'tests/programs/boards';
const read = (file) => readFileSync(`${FOLDER}/${file}`, 'utf8');
const EXPECTED = JSON.parse(read('expected.json'));

/** The board as each call of a function begins. */
function boardsAtCalls(playback, name) {
  const boards = new Map();
  for (const { scene } of stopsOf(playback)) {
    const call = scene.stack.at(-1);
    if (call?.name === name && !boards.has(call)) boards.set(call, boardOf(playback));
  }
  return [...boards.values()];
}

/** A part that is the whole row leaves nothing grey, as no part does. */
const rangeOf = ({ part, value }) => part ?? [0, value.length];

test.each([
  ['c = *(str + begin); *(str + (n - 1)) = c;', [['begin'], ['(n - 1)']]],
  ['x = 2 * (str + 1) + f(y) * (str + 2);', []],
])('%s has the subscripts %j', (code, subscripts) => {
  expect(subscriptsOf(code, 'str')).toEqual(subscripts);
});

test('every program has a label', () => {
  const programs = readdirSync(FOLDER).filter(languageOfFile);
  expect(Object.keys(EXPECTED).sort()).toEqual(programs.sort());
});

test.each(sample(Object.keys(EXPECTED), 1 / 3, 'boards'))(
  '%s gets the board that a teacher would draw',
  async (file) => {
    const { function: recursive, board, name, parts } = EXPECTED[file];
    const playback = await play(languageOfFile(file), read(file));
    expect(playback.run.recording.ending).toEqual({ kind: 'finished' });

    const boards = boardsAtCalls(playback, recursive);
    expect(boards.length).toBeGreaterThan(1);
    const shown = boards.at(-1);
    expect(shown?.kind ?? null).toBeOneOf([board].flat());
    if (shown && name) expect(shown.name.replace(/^\w+\./, '')).toBeOneOf([name].flat());
    if (shown?.kind !== 'row' || parts === undefined) return;

    const expected = parts ?? boards.map(({ value }) => [0, value.length]);
    expect(boards.slice(0, expected.length).map(rangeOf)).toEqual(expected);
  },
);
