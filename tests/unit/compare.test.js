import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SOLVERS } from '$lib/hanoi/solvers';
import { readSettings } from '$lib/hanoi/settings';
import { queryOf } from '$lib/settings/write';
import { comparing } from '$lib/site/compare/links';
import { Race } from '$lib/site/compare/race.svelte';
import { FULL } from '../support/sample.js';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (run) => setTimeout(() => run(performance.now()), 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => vi.useRealTimers());

const open = (query, onchange = () => {}) => new Race(new URLSearchParams(query), 'en', onchange);
const problemsOf = ({ sides }) => sides.flatMap((side) => [...side.refused, ...side.problems]);
const viewOf = ({ sides }) =>
  sides.map(({ settings, cursor }) => ({ ...settings, position: cursor.position }));
const puzzlesOf = ({ sides }) =>
  sides.map(({ settings: { pegs, from, to } }) => `${pegs}: ${pegs[from]} to ${pegs[to]}`);

const solver = fc.constantFrom(...SOLVERS.map(({ name }) => name));
const peg = fc.constantFrom('A', 'b', 'C', 'D', 'E', '左', 'a & b', 'nowhere');
const anyQuery = fc.record(
  {
    solver,
    versus: fc.oneof(solver, fc.constant('quick')),
    disks: fc.constantFrom('0', '1', '2', '3', '64', '65', ''),
    pegs: fc.array(peg, { minLength: 2, maxLength: 4 }).map(String),
    from: peg,
    to: peg,
    move: fc.constantFrom('1', '7', '14', '2^40', 'x'),
    at: fc.constant('9'),
    speed: fc.constantFrom('4', '1000', '0'),
    code: fc.constantFrom('java', 'cobol'),
    theme: fc.constant('dark'),
  },
  { requiredKeys: [] },
);
const anyAction = fc.oneof(
  fc.tuple(fc.constantFrom('step', 'back', 'restart', 'end')),
  fc.tuple(fc.constant('play'), fc.integer({ min: 0, max: 3000 })),
  fc.tuple(fc.constant('chooseSolver'), fc.constantFrom(0, 1), solver),
  fc.tuple(
    fc.constant('choose'),
    fc.constantFrom(
      { disks: '0' },
      { disks: '2' },
      { disks: '99' },
      { speed: '2' },
      { lang: 'zh' },
    ),
  ),
);

test('every address that Compare writes reads back as the same view, with no problem', () => {
  fc.assert(
    fc.property(anyQuery, fc.array(anyAction, { maxLength: 5 }), (query, actions) => {
      const race = open(query);
      for (const [method, ...values] of [['stop'], ...actions]) {
        if (method === 'play') {
          race.toggle();
          vi.advanceTimersByTime(values[0]);
          if (race.playing) race.toggle();
        } else race[method](...values);
        const again = open(queryOf(race.written));
        expect(problemsOf(again)).toEqual([]);
        expect(viewOf(again)).toEqual(viewOf(race));
        expect(again.written).toEqual(race.written);
      }
    }),
    { seed: 1, numRuns: FULL ? 200 : 40 },
  );
});

test.each([
  ['versus=four-pegs', 'A,B,C: A to C', 'A,B,C,D: A to D'],
  ['versus=four-pegs&pegs=x,y,z', 'x,y,z: x to z', 'x,y,z,D: x to z'],
  ['versus=four-pegs&pegs=d,e,f', 'd,e,f: d to f', 'd,e,f,g: d to f'],
  ['solver=four-pegs&pegs=w,x,y,z', 'w,x,y,z: w to z', 'w,x,z: w to z'],
  ['solver=four-pegs&pegs=w,x,y,z&from=y&to=x', 'w,x,y,z: y to x', 'w,x,y: y to x'],
  ['solver=four-pegs&from=D&to=A', 'A,B,C,D: D to A', 'A,B,C: A to C'],
  ['versus=adjacent&pegs=x,y,z&to=y', 'x,y,z: x to y', 'x,y,z: x to z'],
])('?%s gives each side as much as its solver can take', (query, ...puzzles) => {
  const race = open(query);
  expect(puzzlesOf(race)).toEqual(puzzles);
  expect(problemsOf(race)).toEqual([]);
});

test('names and ends outlast a change to four pegs and back', () => {
  const race = open('pegs=x,y,z&from=z&to=y');
  for (const name of ['four-pegs', 'cyclic'])
    for (const side of [0, 1]) race.chooseSolver(side, name);
  expect(puzzlesOf(race)).toEqual(['x,y,z: z to y', 'x,y,z: z to y']);
});

test('a value that neither side can take is named once, and opening is no change', () => {
  const onchange = vi.fn();
  const race = open('Versus=quick&disks=99&pegs=x,x,y&to=Q&move=41', onchange);
  expect(problemsOf(race).map(({ name }) => name)).toEqual([
    'versus',
    'move',
    'disks',
    'pegs',
    'to',
  ]);
  expect(race.written).toEqual({ solver: 'classic', versus: 'shuttle', disks: '4' });
  expect(onchange).not.toHaveBeenCalled();
});

test('the place may lie past the end of the shorter run', () => {
  expect(open('disks=3&move=10').sides.map(({ moment }) => moment.effects)).toEqual([7n, 10n]);
});

test.each(SOLVERS.map(({ name }) => name))('the link from %s compares it with another', (name) => {
  const pegs = name === 'four-pegs' ? 'w,x,y,z' : 'x,y,z';
  const { settings } = readSettings({ solver: name, pegs, from: 'z', to: 'x' });
  const race = open(comparing(settings));
  const [left, right] = race.sides.map((side) => side.settings);
  expect([left.solver.name, left.disks, puzzlesOf(race)[0]]).toEqual([name, 3, `${pegs}: z to x`]);
  expect(right.solver.name).not.toBe(name);
});
