import { expect, test } from 'vitest';
import { lineNumber, listingOf } from '$lib/hanoi/listings/listing';
import { nextStop } from '$lib/trace/cursor';
import { momentAt } from '$lib/trace/moment';
import { trustBelow } from '$lib/trace/trust';
import { hanoiWordsFor } from '$lib/hanoi/words';
import { duration } from '$lib/ui/phrases/en';
import { narrate } from '$lib/hanoi/player/narrate';
import { brief, exact } from '$lib/ui/numbers';
import { plainText } from '$lib/player/sentence';
import { pairsOf, SOLVER_NAMES } from '../support/reference.js';
import { runOf, solverNamed } from '../support/runs.js';

const en = hanoiWordsFor('en');

function tell(name, n, depth, pair = [0, 2]) {
  const run = runOf(name, n, ...pair);
  const trust = trustBelow(depth);
  const settings = { solver: solverNamed(name), pegs: [...'ABCD'] };
  const told = [];
  for (
    let position = 0n;
    !told.at(-1)?.done;
    position = nextStop(run, { position, trust }, 'all')
  ) {
    const moment = momentAt(run, { position, trust });
    told.push({
      ...moment,
      pegs: run.pegsAt(position),
      sentence: plainText(narrate(moment, { words: en, settings, run, trust })),
    });
  }
  return told;
}

test('four disks at depth 1 are told as plan, block, disk, block, end', () => {
  const told = tell('classic', 4, 1);
  expect(told.map(({ pegs }) => pegs.join('|'))).toEqual([
    '4,3,2,1||',
    '4|3,2,1|',
    '|3,2,1|4',
    '||4,3,2,1',
    '||4,3,2,1',
  ]);
  expect(told.map(({ sentence }) => sentence)).toEqual([
    expect.stringMatching(/3 smaller disks.* to B, move disk 4 to C.*Press Step/),
    expect.stringMatching(
      /Disk 4 has to reach C.*3 disks.* B, which leaves C free\. Don’t care how/,
    ),
    expect.stringMatching(/own move: disk 4 from A to C\./),
    expect.stringMatching(/floor.*3 disks from B to C\. Don’t care how/),
    expect.stringMatching(/4 disks on C in 15 moves.*look inside/),
  ]);
});

test('a return says to whom, and what is left to do there', () => {
  const returns = tell('classic', 2, Infinity).filter(({ arrival }) => arrival.kind === 'return');
  expect(returns[0].sentence).toMatch(
    /1-disk call is done.*2-disk call, which still has to move disk 2 to C/,
  );
  expect(returns[1].sentence).toMatch(/2-disk call, which has now got its whole tower to C/);
});

test('with no disks the sentence says why nothing is called', () => {
  expect(tell('classic', 0, 1).map(({ sentence }) => sentence)).toEqual([
    expect.stringMatching(/smallest case is one disk.*not called/),
  ]);
});

test.each(SOLVER_NAMES)('every step of %s has a clean sentence and a line to mark', (name) => {
  const { sources } = solverNamed(name);
  const listings = Object.keys(sources).map((code) =>
    listingOf(sources, { code, order: 'spare-target', pegs: [...'ABCD'] }),
  );
  for (const pair of pairsOf(name)) {
    const told = [0, 1, 2, 4].flatMap((n) => [1, Infinity].flatMap((d) => tell(name, n, d, pair)));
    for (const { sentence, arrival } of told) {
      expect(sentence).toMatch(/^[A-Z].{30,190}\.$/);
      expect(sentence).not.toMatch(/undefined|NaN|\b1 (disks|moves)|the [01] | {2}| [,.]/);
      if (!arrival) continue;
      const { step } = arrival;
      const tags = step.level === 1 ? [step.name] : [step.part, step.name ?? step.part];
      for (const tag of tags) {
        for (const listing of listings) expect(lineNumber(listing, tag)).toBeGreaterThan(0);
      }
    }
  }
});

test('counts are exact, or shortened to something true', () => {
  expect(exact(2n ** 64n - 1n)).toBe('18,446,744,073,709,551,615');
  const counts = [999_999n, 2n ** 63n - 1n, 3n ** 20n - 1n, (3n ** 20n - 1n) / 2n, 12_345_678n];
  expect(counts.map(brief)).toEqual(['999,999', '2⁶³−1', '3²⁰−1', '(3²⁰−1)/2', '> 10⁷']);
});

test.each([
  [1n, '1 second'],
  [119n, '119 seconds'],
  [1023n, 'about 17 minutes'],
  [2n ** 20n - 1n, 'about 12 days'],
  [2n ** 32n - 1n, 'about 136 years'],
  [2n ** 64n - 1n, 'about 585 billion years'],
  [3n ** 64n - 1n, 'about 109 sextillion years'],
])('%s seconds are %s', (seconds, text) => {
  expect(duration(seconds)).toBe(text);
});
