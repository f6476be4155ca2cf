import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BrowserProgressStore, resetProgress } from '$lib/exercises/browser-progress.svelte';
import { readLesson } from '../../src/cli/lesson';
import { examplesIn } from '../support/docs.js';
import { useStorage } from '../support/storage.js';

const KEY = 'towerstep:progress:1';
const DOCS = examplesIn('docs/progress.md');
let items, full;

beforeEach(() => {
  full = false;
  items = useStorage({}, () => full);
});
afterEach(() => vi.unstubAllGlobals());

const stored = () => JSON.parse(items[KEY]);
const tab = (unit = 'lesson/a') => new BrowserProgressStore(unit);

test('tabs add to each other’s work, and each task keeps its best score', () => {
  const [one, other, practice] = [tab(), tab(), tab('practice')];
  one.record('check-1', 1);
  practice.record('play', 0.5);
  other.record('check-2', 0);
  other.record('check-1', 0);
  expect(stored()).toEqual({ 'lesson/a': { 'check-1': 1, 'check-2': 0 }, practice: { play: 0.5 } });
});

test.each([
  ['all progress', resetProgress],
  ['the lesson', () => tab().reset()],
])('a tab left open does not undo a reset of %s, even with unsaved work', (_, reset) => {
  const open = tab();
  open.record('check-1', 1);
  full = true;
  open.record('check-2', 1);
  full = false;
  reset();
  open.record('check-3', 1);
  expect(stored()).toEqual({ 'lesson/a': { 'check-3': 1 } });
  expect(open.scores).toEqual({ 'check-3': 1 });
});

test('a refusal is told, loses nothing while the page is open, and is made good', () => {
  const store = tab();
  store.record('check-1', 1);
  full = true;
  store.record('check-1', 1);
  expect(store.notice).toBeUndefined();
  store.record('check-2', 1);
  expect([store.notice, store.scores]).toEqual(['storageRefused', { 'check-1': 1, 'check-2': 1 }]);
  full = false;
  store.save();
  expect([store.notice, stored()]).toEqual([undefined, { 'lesson/a': store.scores }]);
});

test('lessons that shared a title each start from what it holds, and then part', () => {
  const before = { 'lesson/built/Towers': { 'check-1': 1 }, practice: { bug: 0.6 } };
  items.setItem(KEY, JSON.stringify(before));
  const open = (name) => new BrowserProgressStore(`lesson/page/${name}`, 'lesson/built/Towers');
  open('a').record('check-2', 0);
  expect(open('a').scores).toEqual({ 'check-1': 1, 'check-2': 0 });
  expect(open('b').scores).toEqual({ 'check-1': 1 });
  open('b').reset();
  expect(open('b').scores).toEqual({});
  expect(stored()).toMatchObject(before);
});

test('what the docs show as stored is read, and is written the same way', () => {
  const [example] = DOCS['What is stored'];
  items.setItem(KEY, example);
  expect(tab('lesson/puzzle').scores).toEqual({ 'check-1': 1, 'exercise-1': 0.7 });

  items.removeItem(KEY);
  tab('practice').record('play', 1);
  tab('lesson/puzzle').record('check-1', 1);
  tab('lesson/puzzle').record('exercise-1', 0.7);
  expect(stored()).toEqual(JSON.parse(example));
});

const folder = mkdtempSync(join(tmpdir(), 'towerstep-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function fingerprintOf(name, source) {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, source);
  return (await readLesson(file, {})).fingerprint;
}

test('a built lesson is known by its folder, file and title, whatever its text', async () => {
  const first = await fingerprintOf('week1/a.md', '# Towers');
  expect(await fingerprintOf('week1/a.md', '# Towers\n\n::exercise')).toBe(first);
  expect(await fingerprintOf('copy/week1/a.md', '# Towers')).toBe(first);
  expect(await fingerprintOf('week1/b.md', '# Towers')).not.toBe(first);
  expect(await fingerprintOf('week2/a.md', '# Towers')).not.toBe(first);
  expect(await fingerprintOf('week1/a.md', '# Trees')).not.toBe(first);
});

test('a progress-id keeps a lesson’s progress when it is moved and renamed', async () => {
  const moved = `---\ntitle: Trees\n${DOCS['Built pages'][0]}\n---`;
  const before = await fingerprintOf('week1/towers.md', '# Three from two');
  expect(await fingerprintOf('b.md', moved)).toBe(before);
});
