import { describe, expect, test } from 'vitest';
import { exampleIn, EXAMPLES, EXAMPLES_BY_BOARD, languageFor } from '$lib/editor/examples';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { SIZE } from '$lib/workbench/gallery/figures';
import { pictureOf } from '$lib/workbench/gallery/pictures';
import { boardOf, play, stopsOf } from '../support/boards.js';
import { sample } from '../support/sample.js';

const CASES = Object.entries(EXAMPLES_BY_BOARD).flatMap(([board, names]) =>
  names.flatMap((name) =>
    (board === 'drawing' ? ['python'] : PROGRAM_LANGUAGES).map((language) => ({
      board,
      name,
      language,
      source: exampleIn(language, name),
    })),
  ),
);

test('the names that links use are still there', () => {
  const released =
    'hanoi hanoi-outline factorial fibonacci fibonacci-memo binary-search merge-sort permutations';
  expect(EXAMPLES).toEqual(expect.arrayContaining(released.split(' ')));
});

test('an example opens in the language asked for, and a turtle in Python', () => {
  for (const { name, language } of CASES) expect(languageFor(name, language), name).toBe(language);
  expect(EXAMPLES_BY_BOARD.drawing.map((name) => languageFor(name, 'java'))).toEqual([
    'python',
    'python',
  ]);
});

test('each example is short, and states its promise in terms of a parameter', () => {
  for (const { name, language, source } of CASES) {
    const isPython = language === 'python';
    const { promise, parameters } = (
      isPython
        ? /def \w+\((?<parameters>.*)\):\n +"""(?<promise>.*)\."""/
        : /\/\/ (?<promise>.*)\.\n.*?\((?<parameters>.*)\) \{/
    ).exec(source).groups;
    const words = promise.split(/\W+/);
    expect(
      parameters.split(/\W+/).filter((word) => words.includes(word)),
      name,
    ).not.toEqual([]);
    if (isPython) expect(source.trimEnd().split('\n').length, name).toBeLessThanOrEqual(25);
  }
});

test('each example has a picture of its own, whose boxes lie inside the card', () => {
  const pictures = EXAMPLES.map(pictureOf);
  expect(new Set(pictures.map((shapes) => JSON.stringify(shapes))).size).toBe(EXAMPLES.length);
  const isOutside = ({ x, y, width, height }) =>
    Math.min(x, y) < 0 || x + width > SIZE.width || y + height > SIZE.height;
  expect(pictures.flat().filter(isOutside)).toEqual([]);
});

describe('an example gets the board that the gallery lists it under', () => {
  test.each(sample(CASES, 0.25, 'gallery'))('$name in $language', async (example) => {
    const playback = await play(example.language, example.source);
    const kinds = Array.from(stopsOf(playback), (stop) => boardOf(stop)?.kind);
    expect(new Set(kinds.filter(Boolean))).toEqual(new Set([example.board]));
  });
});
