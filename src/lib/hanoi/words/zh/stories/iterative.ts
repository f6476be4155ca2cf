import type { Story } from '$lib/hanoi/words/story';

export const story = {
  title: '迭代',
  summary: '移动与经典解法相同，但只用循环，不用递归。',
  plan: ({ source, spare, target }, first) =>
    `这里没有递归：第奇数次移动，让 1 号盘绕圈走（${source}→${first.to}→${first.to === target ? spare : target}→${source}）；第偶数次移动，不动它，合法的移动就只有一种。`,
  parts: {
    odd: {
      label: '奇数次：1 号盘绕圈',
      why: () => '移动序号是奇数，所以最小的盘绕圈走到下一根柱',
    },
    even: {
      label: '偶数次：只有一种选择',
      why: () => '移动序号是偶数，所以 1 号盘不动，合法的移动只剩一种',
    },
  },
} satisfies Story;
