import fc from 'fast-check';
import { expect, test } from 'vitest';
import { initialsOf, namesThatFit } from '$lib/hanoi/board/initials';
import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import { routesFor } from '$lib/hanoi/board/routes';
import { pegNamesLike } from '$lib/hanoi/settings/parsers';
import '../support/runs.js';

test.each([
  ['A,B,C', 'A,B,C'],
  ['left,middle,right', 'l,m,r'],
  ['Peg 0,Peg 1,Peg 2', '0,1,2'],
  ['peg3,peg2,peg1', '3,2,1'],
  ['Tower C,Tower B,Tower A', 'C,B,A'],
  ['pegLeft,pegMid,pegRight', 'L,M,R'],
  ['Peg 0,Peg 1,Peg 2,Peg 3', '0,1,2,3'],
  ['Source,Spare,Target', 'So,Sp,T'],
  ['src,Spare,dst', 'sr,Sp,d'],
  ['10,20,30', '10,20,30'],
  ['1,10,100', '1,10,100'],
  ['-1,0,1', '-1,0,1'],
  ['rod-1,rod-10,rod-2', '1,10,2'],
  ['A,AB,ABC', 'A,AB,ABC'],
  ['Peg Left,Peg Pivot,Peg Right', 'L,Pi,R'],
  ['Left A,Right B,Aux', 'L,R,Au'],
  ['Peg 1,Peg 2,Spare', 'Peg 1,Peg 2,S'],
  ['Tower 1,Tower 2,Spare', 'T…1,T…2,S'],
  ['(a),(b),(c)', 'a,b,c'],
  ['柱子甲,柱子乙,柱子丙', '甲,乙,丙'],
  ['起始柱,中转柱,目标柱', '起,中,目'],
  ['🇫🇷 Paris,🇫🇮 Oulu,🇩🇪 Bonn', '🇫🇷,🇫🇮,🇩🇪'],
])('the pegs %s are %s for short', (names, initials) => {
  expect(initialsOf(names.split(','))).toEqual(initials.split(','));
});

test('a short name comes from its own peg’s name, and is neither another’s name nor its short one', () => {
  const parts = ['Peg', 'peg', 'S', 'Spare', 'Source', 'A', 'a', ' ', '-', '1', '0', '柱', 'é'];
  const name = fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 });
  const anyNames = fc
    .array(name, { minLength: 3, maxLength: 4 })
    .map((names) => names.map((pieces) => pieces.join('')).join())
    .map((text) => pegNamesLike(text).read(text))
    .filter(Boolean);
  fc.assert(
    fc.property(anyNames, (names) => {
      const initials = initialsOf(names);
      initials.forEach((initial, peg) => {
        expect(names[peg]).toMatch(new RegExp(initial.replace('…', '.+')));
        const others = [...names.toSpliced(peg, 1), ...initials.toSpliced(peg, 1)];
        expect(others.map((other) => other.toLowerCase())).not.toContain(initial.toLowerCase());
      });
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['Peg 0,Peg 1,Peg 2', ['Peg 0→Peg 1', '0→1', '01']],
  ['Source,Spare,Target', ['Source→Spare', 'So→Sp', 'SoSp']],
  ['source,spare,target', ['source→spare', 'so→sp', 'so·sp']],
  ['1,2,12', ['1→2', '1→2', '1·2']],
  ['top,old,to', ['top→old', 'top→o', 'top·o']],
  ['I,N,In', ['I→N', 'I→N', 'I·N']],
])('among %s, a move from the first peg to the second is %j', (names, labels) => {
  expect(routesFor(names.split(','))({ kind: 'effect', disk: 1, from: 0, to: 1 })).toEqual(labels);
});

test('names that are cut to fit under the pegs can still be told apart', () => {
  const names = ['Tower number 1', 'Tower number 2', 'Tower number 3'];
  expect(namesThatFit(names, 200)).toEqual(names);
  expect(namesThatFit(names, 70)).toEqual(['1', '2', '3']);
  const towers = ['Tower one', 'Tower two', 'Tower three'];
  expect(namesThatFit(towers, 60)).toEqual(['one', 'two', 'three']);
  expect(namesThatFit(['Amsterdam', 'Barcelona', 'Oslo'], 60)).toEqual([
    expect.stringMatching(/^Am\w*…$/),
    expect.stringMatching(/^Ba\w*…$/),
    'Oslo',
  ]);
});

function pegsOf({ settings: { pegs, from, to }, problems }) {
  expect(problems).toEqual([]);
  return `${pegs}: ${pegs[from]} to ${pegs[to]}`;
}

test.each([
  [{}, 'A,B,C,D: A to D'],
  [{ from: 'C', to: 'A' }, 'A,B,C,D: C to A'],
  [{ from: 'B' }, 'A,B,C,D: B to C'],
  [{ pegs: 'Source,Spare,Target' }, 'Source,Spare,Target,D: Source to Target'],
  [{ pegs: 'Peg 0,Peg 1,Peg 2', from: 'Peg 2' }, 'Peg 0,Peg 1,Peg 2,Peg 3: Peg 2 to Peg 1'],
  [{ pegs: 'Rod A,Rod B,Rod C' }, 'Rod A,Rod B,Rod C,Rod D: Rod A to Rod C'],
  [{ pegs: 'e,d,c' }, 'e,d,c,F: e to c'],
])('Four pegs turns %o into %s, and three pegs turn it back', (written, four) => {
  const playback = new SolverPlayback(written);
  const three = pegsOf(playback);
  playback.choose({ solver: 'four-pegs' });
  expect(pegsOf(playback)).toBe(four);
  playback.choose({ solver: 'classic' });
  expect(pegsOf(playback)).toBe(three);
});

test('of four typed names, three pegs keep both ends, and Four pegs brings the other back', () => {
  const playback = new SolverPlayback({ solver: 'four-pegs', pegs: 'north,east,south,west' });
  playback.choose({ solver: 'classic' });
  expect(pegsOf(playback)).toBe('north,east,west: north to west');
  playback.choose({ solver: 'four-pegs' });
  expect(pegsOf(playback)).toBe('north,east,south,west: north to west');
});
