import { expect, test } from 'vitest';
import { LANGUAGES, listingOf, ORDERS } from '$lib/hanoi/listings/listing';
import { planListing } from '$lib/hanoi/listings/plan-listing';
import { CLASSIC, firstCallOf } from '$lib/hanoi/plan';
import { startOf } from '$lib/hanoi/tower';
import { tryOut } from '$lib/hanoi/trial';
import { gameKey } from '$lib/exercises/context';
import { PLANTED_BUGS } from '$lib/exercises/bug/bugs';
import { inputsOf } from '$lib/exercises/predict/question';
import { ASK } from '$lib/exercises/predict/questions';
import { momentOf } from '$lib/exercises/excerpt/excerpt';
import { readExercise } from '$lib/exercises/settings';
import { lessonWordsFor } from '$lib/lessons/words';
import { runOf, solverNamed } from '../support/runs.js';

const towerOf = (n) => ({ n, source: 0, spare: 1, target: 2 });
const trialOf = (plan, n) => tryOut(firstCallOf(plan, towerOf(n)), startOf(towerOf(n)));

test('the classic plan is listed as the classic solver is', () => {
  for (const code of LANGUAGES) {
    for (const order of ORDERS) {
      const options = { code, order, pegs: [...'ABC'] };
      expect(planListing(CLASSIC, options)).toEqual(
        listingOf(solverNamed('classic').sources, options),
      );
    }
  }
});

test('a recorded run has the same moments as a lazy one', () => {
  const [recorded, lazy] = [trialOf(CLASSIC, 4), runOf('classic', 4, 0, 2)];
  const seen = (run, position) => {
    const { stack, pegs, effects, arrival, next } = momentOf(run, position);
    return [stack.map(({ call }) => call.task), pegs, effects, arrival.kind, next?.part];
  };
  expect(recorded.stop).toBe(lazy.first.end);
  for (let position = 0n; position <= recorded.stop; position++) {
    expect(seen(recorded, position)).toEqual(seen(lazy, position));
  }
});

test('every faulty solver breaks at every size on offer', () => {
  for (const { name, plan } of Object.values(PLANTED_BUGS).flat()) {
    for (const n of [3, 4, 5]) {
      expect(trialOf(plan, n).stopReason.kind).toBe(name === 'noBase' ? 'overflow' : 'illegal');
    }
  }
  const shuttle = trialOf(PLANTED_BUGS.shuttle[0].plan, 3);
  expect([shuttle.first.effects, shuttle.stopReason.breach.kind]).toEqual([3n, 'buried']);
});

function everyAnswer({ form }) {
  const upTo = (count) => [...Array(count).keys()];
  if (form.kind === 'options') return form.options.map((_, index) => [index]);
  if (form.kind === 'number') return upTo(40).map((guess) => [guess]);
  if (form.kind === 'roles')
    return upTo(27).map((k) => [...k.toString(3).padStart(3, '0')].map(Number));
  return upTo(7).flatMap((done) => upTo(7 - done).map((skip) => [...upTo(done), done + skip]));
}

test.each(Object.keys(ASK))(
  'the question “%s” has one right answer, and plays out every other',
  (name) => {
    for (let seed = 0; seed < 36; seed++) {
      const [from, to] = ['AC', 'AB', 'BC', 'BA', 'CA', 'CB'][seed % 6];
      const exercise = readExercise({
        kind: 'predict',
        disks: `${3 + (Math.floor(seed / 6) % 3)}`,
        from,
        to,
      });
      const words = lessonWordsFor(seed < 18 ? 'en' : 'zh');
      const question = ASK[name](inputsOf({ ...exercise, words, seed }));
      const right = everyAnswer(question).filter((answer) => {
        const { right, text, excerpt } = question.judge(answer);
        expect(question.prompt + text).not.toMatch(/undefined|NaN/);
        expect(excerpt.stop).toBeGreaterThanOrEqual(excerpt.start);
        expect(momentOf(excerpt.run, excerpt.stop).pegs).toHaveLength(3);
        return right;
      });
      expect(right).toEqual([question.answer]);
    }
  },
);

test('an exercise says what it cannot take, and falls back', () => {
  const { kind, settings, questions, problems } = readExercise({
    kind: ' PREDICT ',
    disks: '9',
    solver: 'shuttle',
    only: 'zero, count',
  });
  expect([kind, settings.disks, settings.solver.name, questions]).toEqual([
    'predict',
    3,
    'classic',
    ['count', 'zero'],
  ]);
  expect(problems.map(({ name }) => name)).toEqual(['solver', 'disks']);
});

test('only a setting that changes the puzzle ends a game', () => {
  const ends = (kind, changes) =>
    Object.entries(changes)
      .filter(
        ([name, value]) =>
          gameKey(readExercise({ kind, [name]: value })) !== gameKey(readExercise({ kind })),
      )
      .map(([name]) => name);
  const looks = {
    lang: 'zh',
    theme: 'dark',
    speed: '3',
    code: 'java',
    order: 'target-spare',
    pegs: 'x,y,z',
    caption: 'Hi',
  };
  expect(
    ends('play', { ...looks, kind: 'bug', disks: '4', solver: 'cyclic', from: 'B', to: 'B' }),
  ).toEqual(['kind', 'disks', 'solver', 'from', 'to']);
  expect(ends('predict', { ...looks, seed: '1', only: 'n' })).toEqual(['seed', 'only']);
  expect(ends('bug', { ...looks, disks: ' 3 ', only: 'shuttle' })).toEqual(['only']);
});
