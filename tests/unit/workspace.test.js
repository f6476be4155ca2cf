import { beforeEach, expect, test, vi } from 'vitest';
import { Workspace } from '$lib/workbench/workspace.svelte';
import { exampleIn } from '$lib/editor/examples';

const DRAFT = 'towerstep:draft:1';
const program = (source, input = '') => ({ language: 'python', source, input });

let stored;
let full;
const storedDraft = () => JSON.parse(stored[DRAFT]);
const copiesIn = ({ saved }) => saved.copies.map(({ source }) => source);

beforeEach(() => {
  full = false;
  stored = Object.create({
    getItem: (key) => stored[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(stored, key),
    setItem(key, value) {
      if (full) throw new Error('Quota exceeded');
      stored[key] = value;
    },
  });
  stored[DRAFT] = JSON.stringify(program('mine'));
  vi.stubGlobal('window', { localStorage: stored });
});

test('a tab that slept through a newer draft adds its input to that draft', () => {
  const [asleep, other] = [new Workspace(), new Workspace()];
  other.edit({ source: 'newer' });
  asleep.edit({ input: '3' });
  expect(storedDraft()).toEqual(program('newer', '3'));
  expect(asleep.work).toEqual(program('newer', '3'));
});

test('where two tabs change the same text, both versions are kept', () => {
  const [asleep, other] = [new Workspace(), new Workspace()];
  other.edit({ source: 'newer' });
  asleep.edit({ source: 'mine, changed' });
  expect(storedDraft().source).toBe('mine, changed');
  expect(copiesIn(new Workspace())).toEqual(['newer']);
});

test.each([
  ['an example', (workspace) => workspace.openExample('factorial')],
  ['a link', (workspace) => workspace.openLink(program('theirs'))],
  ['a file', (workspace) => workspace.openFile('a.py', 'from disk')],
])('work done in %s outlasts the next pick and the tab', (_, open) => {
  const workspace = new Workspace();
  open(workspace);
  expect(copiesIn(workspace)).toEqual([]);
  workspace.edit({ source: 'w' });
  workspace.edit({ source: 'work' });
  workspace.openExample('fibonacci');
  expect(workspace.work.source).toBe(exampleIn('python', 'fibonacci'));

  const later = new Workspace();
  expect(later.work.source).toBe('mine');
  later.openCopy(later.saved.copies[0].key);
  expect(later.work.source).toBe('work');
  later.edit({ source: 'more work' });
  expect(copiesIn(later)).toEqual(['more work']);
});

test('a reload goes on with the same copy, and a deleted copy stays on show', () => {
  const before = new Workspace();
  before.openExample('factorial');
  before.edit({ source: 'work' });
  const after = new Workspace();
  after.openLink(before.work);
  after.edit({ source: 'more work' });
  expect(copiesIn(after)).toEqual(['more work']);
  after.deleteCopy();
  expect([copiesIn(after), after.work.source]).toEqual([[], 'more work']);
});

test('a draft that is replaced is kept as a copy', () => {
  const workspace = new Workspace();
  workspace.openLink(program('theirs'));
  workspace.edit({ source: 'theirs, changed' });
  workspace.makeDraft();
  expect([storedDraft().source, copiesIn(workspace)]).toEqual(['theirs, changed', ['mine']]);
});

test('with storage full, work is known to be unsaved, stays in reach, and is saved later', () => {
  const workspace = new Workspace();
  full = true;
  workspace.edit({ source: 'longer' });
  expect([workspace.saved.hasUnsaved, storedDraft().source]).toEqual([true, 'mine']);
  workspace.openExample('factorial');
  workspace.edit({ source: 'work' });
  workspace.openDraft();
  expect([workspace.work.source, copiesIn(workspace)]).toEqual(['longer', ['work']]);

  full = false;
  workspace.edit({ input: '3' });
  expect(workspace.saved.hasUnsaved).toBe(false);
  expect([storedDraft(), copiesIn(new Workspace())]).toEqual([program('longer', '3'), ['work']]);
});

test('a damaged copy does not hide the others', () => {
  stored['towerstep:copy:1:a'] = '{"sour';
  stored['towerstep:copy:1:b'] = '{"source":"kept","origin":7,"time":"noon"}';
  expect(copiesIn(new Workspace())).toEqual(['kept']);
});
