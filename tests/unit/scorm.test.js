import fc from 'fast-check';
import { Scorm12API } from 'scorm-again';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ScormStore } from '$lib/lessons/page/scorm/store.svelte';
import { Lms } from '$lib/lessons/page/scorm/lms';
import { platform } from '../support/platform.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const [STATUS, SCORE, DATA] = ['cmi.core.lesson_status', 'cmi.core.score.raw', 'cmi.suspend_data'];
const MASTERY = 'cmi.student_data.mastery_score';
const TWO = ['check-1', 'exercise-1'];

function launch({ api }, tasks = TWO) {
  const store = new ScormStore(new Lms(api), tasks);
  store.open();
  return store;
}

function visit(lms, work = {}, tasks = TWO) {
  const store = launch(lms, tasks);
  for (const [task, score] of Object.entries(work)) store.record(task, score);
  store.close();
  return lms.grade();
}

const both = (check, exercise) => ({ 'check-1': check, 'exercise-1': exercise });

test.each([
  ['not attempted', undefined, {}, 'incomplete', undefined],
  ['', undefined, {}, 'incomplete', undefined],
  ['browsed', undefined, {}, 'incomplete', undefined],
  ['not attempted', undefined, { 'check-1': 0 }, 'incomplete', '0'],
  ['not attempted', undefined, both(1, 0.5), 'completed', '75'],
  ['incomplete', '58', { 'check-1': 1 }, 'incomplete', '58'],
  ['incomplete', '58', both(1, 0), 'completed', '58'],
  ['completed', '58', {}, 'completed', '58'],
  ['completed', '58', { 'check-1': 1 }, 'completed', '58'],
  ['completed', '58', both(1, 1), 'completed', '100'],
  ['completed', '50.4', both(1, 0), 'completed', '50.4'],
  ['passed', '80', both(1, 1), 'passed', '100'],
  ['Passed ', '80', both(1, 0), 'Passed ', '80'],
  ['failed', '30', {}, 'failed', '30'],
  ['failed', '30', { 'check-1': 1 }, 'failed', '50'],
  ['failed', '30', both(1, 0), 'completed', '50'],
  ['failed', '50', both(1, 0), 'failed', '50'],
])('from “%s” and %s, %j leaves “%s” and %s', (status, score, work, ...grade) => {
  expect(visit(platform({ [STATUS]: status, [SCORE]: score }), work)).toEqual(grade);
});

test.each(['', '{"check-1":1', 'null', '[1]', 'page=4', '{"check-1":"x","exercise-1":7}'])(
  'suspend data of “%s” lowers nothing, and stays until a task is done',
  (data) => {
    const lms = platform({ [STATUS]: 'completed', [SCORE]: '58', [DATA]: data });
    expect(visit(lms)).toEqual(['completed', '58']);
    expect(lms.record[DATA]).toBe(data);
    expect(visit(lms, { 'check-1': 1 })).toEqual(['completed', '58']);
    expect(lms.record[DATA]).toBe('{"check-1":1}');
  },
);

test('suspend data from the first release opens, and work goes on from it', () => {
  const lms = platform({ [STATUS]: 'incomplete', [SCORE]: '33', [DATA]: '{"exercise-1":0.667}' });
  expect(launch(lms).scores).toEqual({ 'exercise-1': 0.667 });
  expect(visit(lms, both(1, 0.1))).toEqual(['completed', '83']);
  expect(lms.record['cmi.core.exit']).toBe('suspend');
});

test('a score on another scale is not lowered', () => {
  const lms = platform({ [STATUS]: 'completed', [SCORE]: '8', 'cmi.core.score.max': '10' });
  expect(visit(lms, both(1, 0))).toEqual(['completed', '8']);
  expect(visit(lms, both(1, 1))).toEqual(['completed', '100']);
});

test('a rebuild with more tasks lowers nothing, and one with fewer forgets nothing', () => {
  const lms = platform();
  visit(lms, both(1, 0.5));
  expect(visit(lms, {}, [...TWO, 'check-2'])).toEqual(['completed', '75']);
  expect(visit(lms, {}, ['check-1'])).toEqual(['completed', '100']);
  expect(launch(lms).scores).toEqual(both(1, 0.5));
});

test.each([
  { 'cmi.core.lesson_mode': 'browse' },
  { 'cmi.core.lesson_mode': 'review' },
  { 'cmi.core.credit': 'no-credit' },
])('with %j nothing is written, and the learner is told', (stored) => {
  const lms = platform({ ...stored, [DATA]: '{"check-1":1}' });
  const store = launch(lms);
  store.record('exercise-1', 1);
  store.close();
  expect([store.scores, store.notice]).toEqual([both(1, 1), 'notForCredit']);
  expect(lms.calls.filter((call) => call !== 'LMSGetValue')).toEqual([
    'LMSInitialize',
    'LMSFinish',
  ]);
});

test.each([
  ['not attempted', both(1, 0.6), 'passed'],
  ['not attempted', both(1, 0.5), 'completed'],
  ['failed', both(1, 0.6), 'passed'],
  ['failed', both(1, 0.5), 'failed'],
  ['passed', both(0, 0), 'passed'],
])('with a mastery score of 80, “%s” and %j give “%s”', (status, work, expected) => {
  expect(visit(platform({ [STATUS]: status, [MASTERY]: '80' }), work)[0]).toBe(expected);
});

test('a grade that the platform raises during the visit stays', () => {
  const lms = platform();
  const store = launch(lms);
  store.record('check-1', 1);
  Object.assign(lms.record, { [STATUS]: 'passed', [SCORE]: '90' });
  store.record('exercise-1', 0);
  expect(lms.grade()).toEqual(['passed', '90']);
});

test('a lesson with no tasks is completed by opening it, and has no score', () => {
  expect(visit(platform(), {}, [])).toEqual(['completed', undefined]);
  expect(visit(platform({ [STATUS]: 'passed', [SCORE]: '58' }), {}, [])).toEqual(['passed', '58']);
});

test('“Force completed” does not complete someone who only opens the lesson', () => {
  const lms = platform({}, { forceCompleted: true });
  expect(visit(lms)).toEqual(['incomplete', undefined]);
  expect(visit(lms, { 'check-1': 1 })).toEqual(['completed', '50']);
});

const METHODS = ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit'];

test.each(METHODS.flatMap((method) => ['false', 'throw'].map((fault) => [method, fault])))(
  'a failure of %s (%s) is shown, retried, and cleared',
  (method, fault) => {
    const lms = platform({ [STATUS]: 'incomplete', [SCORE]: '50', [DATA]: '{"check-1":1}' });
    lms.faults[method] = fault;
    const store = launch(lms);
    store.record('exercise-1', 0.5);
    vi.advanceTimersByTime(600_000);
    expect([store.notice, ...lms.grade()]).toEqual(['platformRefused', 'incomplete', '50']);

    lms.faults[method] = undefined;
    vi.advanceTimersByTime(30_000);
    expect([store.notice, ...lms.grade()]).toEqual([undefined, 'completed', '75']);
    expect(JSON.parse(lms.record[DATA])).toEqual(both(1, 0.5));
    expect(vi.getTimerCount()).toBe(0);
  },
);

test('leaving sends what is unsaved and the time spent, and coming back goes on', () => {
  const lms = platform();
  const store = launch(lms);
  lms.faults.LMSCommit = 'false';
  store.record('check-1', 1);
  vi.advanceTimersByTime((25 * 3600 + 62) * 1000);
  delete lms.faults.LMSCommit;
  store.close();
  expect(lms.grade()).toEqual(['incomplete', '50']);
  expect(lms.record['cmi.core.session_time']).toBe('25:01:02');
  expect(lms.calls.at(-1)).toBe('LMSFinish');

  store.open();
  store.record('exercise-1', 1);
  expect(lms.grade()).toEqual(['completed', '100']);
  expect(lms.calls.filter((call) => call === 'LMSInitialize')).toHaveLength(2);
});

test('scorm-again accepts every value that is sent', () => {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ student_data: { mastery_score: '70' } }, 'cmi');
  const store = launch({ api });
  for (const task of TWO) store.record(task, 0.75);
  const { lesson_status, score } = api.cmi.core;
  expect([store.notice, lesson_status, score.raw]).toEqual([undefined, 'passed', '75']);
});

test('neither status nor score ever falls, over any visits, rebuilds and failures', () => {
  const RISING = ['not attempted', 'browsed', 'incomplete', 'failed', 'completed', 'passed'];
  const TASKS = ['check-1', 'check-2', 'exercise-1', 'exercise-2'];
  const percent = fc.option(fc.integer({ min: 0, max: 100 }).map(String), { nil: '', freq: 3 });
  const stored = fc.record({
    [STATUS]: fc.constantFrom(...RISING),
    [SCORE]: percent,
    [MASTERY]: percent,
    [DATA]: fc.oneof(fc.string(), fc.constant('{"check-1":1,"exercise-2":0.5}')),
  });
  const faults = fc.dictionary(fc.constantFrom(...METHODS), fc.constantFrom('false', 'throw'), {
    maxKeys: 1,
  });
  const answer = fc.tuple(fc.constantFrom(...TASKS), fc.nat(3), faults);
  const visits = fc.array(fc.tuple(fc.subarray(TASKS), faults, fc.array(answer), fc.boolean()));

  const property = fc.property(stored, fc.boolean(), visits, (stored, forceCompleted, visits) => {
    const lms = platform(stored, { forceCompleted });
    const height = () => [RISING.indexOf(lms.grade()[0]), Number(lms.grade()[1] || -1)];
    function withoutFalling(faults, action) {
      for (const method of METHODS) lms.faults[method] = faults[method];
      const before = height();
      const result = action();
      height().forEach((now, index) => expect(now).toBeGreaterThanOrEqual(before[index]));
      return result;
    }
    for (const [tasks, faults, answers, dataIsLost] of visits) {
      const store = withoutFalling(faults, () => launch(lms, tasks));
      for (const [task, thirds, faults] of answers) {
        withoutFalling(faults, () => store.record(task, thirds / 3));
      }
      withoutFalling({}, () => store.close());
      if (dataIsLost) lms.record[DATA] = '';
    }
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});
