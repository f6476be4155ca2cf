import { expect, test } from 'vitest';
import { readSettings } from '$lib/hanoi/settings';
import { nextStop } from '$lib/trace/cursor';
import { momentAt } from '$lib/trace/moment';
import { trustBelow } from '$lib/trace/trust';
import { hanoiWordsFor } from '$lib/hanoi/words';
import { narrate } from '$lib/hanoi/player/narrate';
import { plainText } from '$lib/player/sentence';
import { duration } from '$lib/ui/phrases/zh';
import { pairsOf, SOLVER_NAMES } from '../support/reference.js';
import { runOf, solverNamed } from '../support/runs.js';

const zh = hanoiWordsFor('zh');

const PEGS = [...'ABCD'];

function tell(name, n, depth, { pair = [0, 2], pegs = PEGS } = {}) {
  const run = runOf(name, n, ...pair);
  const trust = trustBelow(depth);
  const settings = { solver: solverNamed(name), pegs };
  const told = [];
  for (
    let position = 0n;
    !told.at(-1)?.done;
    position = nextStop(run, { position, trust }, 'all')
  ) {
    const moment = momentAt(run, { position, trust });
    const sentence = plainText(narrate(moment, { words: zh, settings, run, trust }));
    told.push({ ...moment, pegs: run.pegsAt(position), sentence, before: told.at(-1)?.pegs });
  }
  return told;
}

const everyStepOf = (name) =>
  pairsOf(name).flatMap((pair) =>
    [0, 1, 2, 4].flatMap((n) => [1, 2, Infinity].flatMap((d) => tell(name, n, d, { pair }))),
  );

/** What moved, read from the pegs, so that it owes nothing to the narrator. */
function changeOf({ before, pegs }) {
  const from = pegs.findIndex((held, peg) => held.length < before[peg].length);
  const to = pegs.findIndex((held, peg) => held.length > before[peg].length);
  return { from: PEGS[from], to: PEGS[to], disks: before[from]?.slice(pegs[from].length) ?? [] };
}

test('four disks at depth 1 are told as plan, block, disk, block, end', () => {
  expect(tell('classic', 4, 1).map(({ sentence }) => sentence)).toEqual([
    expect.stringMatching(/3 个盘移到 B 柱.*4 号盘移到 C 柱.*单步/),
    expect.stringMatching(/4 号盘要去 C 柱.*3 个盘移到 B 柱.*。不管怎么移/),
    expect.stringMatching(/：把 4 号盘从 A 柱移到 C 柱。$/),
    expect.stringMatching(/地面.*3 个盘从 B 柱移到 C 柱。不管怎么移/),
    expect.stringMatching(/15 次移动，4 个盘到了 C 柱。.*看看里面/),
  ]);
});

test.each(SOLVER_NAMES)('every step of %s has a clean Chinese sentence', (name) => {
  for (const { sentence } of everyStepOf(name)) {
    // Half the limit for English, since each character is twice as wide.
    expect(sentence).toMatch(/^.{15,95}。$/);
    expect(sentence, 'no Latin but peg names').not.toMatch(/[a-zE-Z]|[A-D]{2}|[,.:;()"]/);
    expect(sentence, 'a space between scripts').not.toMatch(/\p{sc=Han}\w|\w\p{sc=Han}/u);
    expect(sentence, 'no other space').not.toMatch(/\W \W|[，。：；] | [，。：；]/);
  }
});

test.each(SOLVER_NAMES)('every step of %s names its disks and pegs', (name) => {
  for (const told of everyStepOf(name)) {
    const { arrival, stack, sentence } = told;
    if (arrival?.kind === 'effect') {
      const { disks, from, to } = changeOf(told);
      expect(sentence).toContain(`把 ${disks[0]} 号盘从 ${from} 柱移到 ${to} 柱。`);
    } else if (arrival?.kind === 'trusted' || (arrival?.kind === 'enter' && stack.length > 1)) {
      const { n, source, target } = arrival.step.task;
      const load = n === 1 ? '( 1 |那)个盘' : ` ${n} 个盘`;
      const route = `[^，。]*[到回] ${PEGS[target]} 柱`;
      // Fetching names where the disks were parked, and leaves their target understood.
      const said = arrival.step.part === 'fetch' ? `${PEGS[source]} 柱的${load}` : load + route;
      expect(sentence).toMatch(new RegExp(said));
    } else if (arrival?.kind === 'return' && stack.length > 0) {
      const [callee, caller] = [arrival.step.task.n, stack.at(-1).call.task.n];
      expect(sentence).toMatch(new RegExp(`^${callee} 个盘的调用.*返回到 ${caller} 个盘的调用`));
    }
  }
});

test.each([
  ['0,1,2', '把 1 号盘从 0 号柱移到 2 号柱。'],
  ['左,中,右', '把 1 号盘从左柱移到右柱。'],
  ['甲柱,乙柱,丙柱', '把 1 号盘从甲柱移到丙柱。'],
])('pegs named %s read naturally', (names, text) => {
  expect(tell('classic', 1, 1, { pegs: names.split(',') })[1].sentence).toContain(text);
});

test('a pair of pegs that the solver cannot take is explained in Chinese', () => {
  const { problems } = readSettings({ solver: 'adjacent', from: 'A', to: 'B' });
  expect(problems.map(zh.problem)).toEqual([
    expect.stringMatching(/“B”.*只能从 A 柱移到 C 柱，或从 C 柱移到 A 柱。$/),
  ]);
});

// A year is 31,557,600 seconds.
test.each([
  [1n, '1 秒'],
  [119n, '119 秒'],
  [1023n, '约 17 分钟'],
  [2n ** 15n - 1n, '约 9 小时'], // 32,767 / 3,600 = 9.1
  [2n ** 20n - 1n, '约 12 天'], // 1,048,575 / 86,400 = 12.1
  [2n ** 32n - 1n, '约 136 年'], // 4.295e9 s
  [2n ** 45n - 1n, '约 111 万年'], // 3.518e13 s, 1.1149e6 years
  [2n ** 64n - 1n, '约 5845 亿年'], // 1.8447e19 s, 5.8454e11 years
  [3n ** 45n - 1n, '约 94 万亿年'], // 2.954e21 s, 9.36e13 years
  [3n ** 64n - 1n, '约 1088 万亿亿年'], // 3.4337e30 s, 1.0881e23 years
])('%s seconds are %s', (seconds, text) => {
  expect(duration(seconds)).toBe(text);
});

test.each([
  ['zh', 'zh-Hans'],
  ['zh-CN', 'zh-Hans'],
  ['ZH_cn', 'zh-Hans'],
  ['zh-Hant-TW', 'zh-Hans'],
  ['zha', 'en'],
  ['fr', 'en'],
  [undefined, 'en'],
])('the language %s gets the words of %s', (lang, tag) => {
  expect(hanoiWordsFor(lang).tag).toBe(tag);
});
