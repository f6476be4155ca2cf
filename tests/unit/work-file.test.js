import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { openWorkFile, workFile } from '$lib/site/lessons/work-file';
import { useStorage } from '../support/storage.js';

const PROGRESS = 'towerstep:progress:1';
const DRAFT = 'towerstep:draft:1';
const SIZE = 'towerstep:challenge:1:set/tree-size/java';
const program = (source) => JSON.stringify({ language: 'c', source, input: '' });

const HOME = {
  [PROGRESS]: JSON.stringify({
    'lesson/trees': { 'check-1': 0, 'check-2': 1 },
    practice: { play: 1 },
  }),
  [SIZE]: '// 树\nhome',
  'towerstep:challenge:1:lesson/homework/count-digit/c': 'digits',
  [DRAFT]: program('home draft'),
  'towerstep:copy:1:x': JSON.stringify({
    language: 'c',
    source: 'a copy',
    input: '5',
    origin: { kind: 'file', name: 'a.c' },
    time: 7,
  }),
  'towerstep:code-language:1': 'java',
};

const fileFrom = (items) => (useStorage(items), workFile());
const copiesIn = (storage) =>
  Object.keys(storage)
    .filter((key) => key.includes(':copy:'))
    .map((key) => JSON.parse(storage[key]));

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['a file of this release', () => fileFrom(HOME)],
  ['a file of version 1', () => readFileSync('tests/released/work-1.json', 'utf8')],
])('%s brings everything to an empty browser', (_, file) => {
  const text = file();
  const storage = useStorage();
  expect(openWorkFile(text)).toEqual({ tasks: 3, drafts: 4, copies: 0 });
  const { 'towerstep:copy:1:x': copy, ...others } = HOME;
  expect({ ...storage }).toMatchObject(others);
  expect(copiesIn(storage)).toEqual([JSON.parse(copy)]);
});

test('it adds to what is there, loses neither side, and adds nothing a second time', () => {
  const text = fileFrom(HOME);
  const storage = useStorage({
    [PROGRESS]: JSON.stringify({ 'lesson/trees': { 'check-1': 1, 'check-2': 0, 'check-3': 1 } }),
    [SIZE]: 'school',
    [DRAFT]: program('school draft'),
    'towerstep:code-language:1': 'c',
  });
  expect(openWorkFile(text)).toEqual({ tasks: 2, drafts: 2, copies: 2 });
  expect(JSON.parse(storage[PROGRESS])).toEqual({
    'lesson/trees': { 'check-1': 1, 'check-2': 1, 'check-3': 1 },
    practice: { play: 1 },
  });
  expect({ ...storage }).toMatchObject({
    [SIZE]: 'school',
    [DRAFT]: program('school draft'),
    'towerstep:code-language:1': 'c',
  });
  expect(
    copiesIn(storage)
      .map(({ source }) => source)
      .sort(),
  ).toEqual(['// 树\nhome', 'a copy', 'home draft']);

  const before = { ...storage };
  expect(openWorkFile(text)).toEqual({ tasks: 0, drafts: 0, copies: 0 });
  expect({ ...storage }).toEqual(before);
});

test.each([
  ['', 'not-work'],
  ['[]', 'not-work'],
  ['{"format":"towerstep-recording","version":1}', 'not-work'],
  ['{"format":"towerstep-work","version":1,"progress":{"practice":{"pl', 'not-work'],
  ['{"format":"towerstep-work","version":2}', 'newer'],
  [undefined, 'too-large'],
])('%j is refused as %s, and changes nothing', (text, problem) => {
  const storage = useStorage(HOME);
  expect(openWorkFile(text)).toEqual({ problem });
  expect({ ...storage }).toEqual(HOME);
});

test('damaged fields are passed over, and the rest is added', () => {
  const storage = useStorage();
  const progress = { practice: { play: 9, bug: 1 }, odd: 'x' };
  const challenges = { 'set/a/rust': 'x', 'set/a/c': 5, 'set/tree-size/java': 'kept' };
  const file = {
    format: 'towerstep-work',
    version: 1,
    progress,
    challenges,
    draft: 3,
    copies: [null],
  };
  expect(openWorkFile(JSON.stringify(file))).toEqual({ tasks: 1, drafts: 1, copies: 0 });
  expect(storage[SIZE]).toBe('kept');
});

test('full storage is reported', () => {
  const text = fileFrom(HOME);
  useStorage({}, () => true);
  expect(openWorkFile(text)).toEqual({ problem: 'not-stored' });
});
