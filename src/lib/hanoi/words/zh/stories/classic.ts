import type { StoryPart, Story } from '$lib/hanoi/words/story';
import { disks, theSmaller } from '../phrases';

export const base = {
  label: '基本情况：直接移动',
  why: () => '只有 1 个盘，不需要帮忙，基本情况直接移动就行',
} satisfies StoryPart;

export const clear = {
  label: '让出路来',
  why: ({ n, largest, spare, target }) =>
    `${largest} 号盘要去 ${target}，所以先把它上面的 ${disks(n - 1)}移到 ${spare}，把 ${target}留给它`,
  rest: ({ largest, target }) => `把 ${largest} 号盘移到 ${target}，再把其余的盘叠上去`,
} satisfies StoryPart;

export const largest = {
  label: '移动最大的盘',
  why: (call) => `${call.largest} 号盘的路通了，这次移动由当前调用自己来做`,
} satisfies StoryPart;

export const rebuild = {
  label: '叠回上面',
  why: ({ n, largest, spare, target }) =>
    `小盘都能放在 ${largest} 号盘上，所以它可以当作地面。剩下的是同一个问题，只少一个盘：把 ${disks(n - 1)}从 ${spare}移到 ${target}`,
} satisfies StoryPart;

export const story = {
  title: '经典',
  summary: '让出路来，移动最大的盘，再叠回去。递归到 1 个盘为止。',
  plan: ({ n, spare, target }) =>
    `计划分三部分：先把${theSmaller(n - 1)}移到 ${spare}让路，再把 ${n} 号盘移到 ${target}，最后把较小的盘叠到它上面。`,
  parts: { base, clear, largest, rebuild },
} satisfies Story;
