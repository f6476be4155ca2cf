import type { Story } from '$lib/hanoi/words/story';
import { disks, nowFloor, theSmaller } from '../phrases';
import { base, clear, largest } from './classic';

export const story = {
  title: '往返',
  summary: '每次都把较小的塔移回起点柱。容易看懂，但移动更多。',
  plan: ({ n, source, spare, target }) =>
    `计划是：把${theSmaller(n - 1)}移到 ${spare}，把 ${n} 号盘移到 ${target}，再把其余的盘移回 ${source}，然后少一个盘，从头再来。`,
  parts: {
    base,
    clear: {
      ...clear,
      rest: ({ largest, target }) => `把 ${largest} 号盘移到 ${target}，把其余的盘移回去，从头再来`,
    },
    largest,
    back: {
      label: '移回起点柱',
      why: ({ n, largest, source }) =>
        `${nowFloor(largest)}；把${theSmaller(n - 1)}移回 ${source}，看起来就和开始时一样了`,
      rest: ({ n, source, target }) => `把 ${disks(n - 1)}从 ${source}移到 ${target}`,
    },
    again: {
      label: '从头再来',
      why: ({ n, source, target }) =>
        `这正是当前调用开始时的样子，只少一个盘：把 ${disks(n - 1)}从 ${source}移到 ${target}`,
    },
  },
} satisfies Story;
