import type { Story } from '$lib/hanoi/words/story';
import { nowFloor, peg, theSmaller } from '../phrases';

/** The parts of any call whose largest disk has to stop on the spare peg. */
export const viaSpare = {
  baseHalfway: {
    label: '先到半路',
    why: ({ spare }) => `只有 1 个盘，不需要帮忙，但按规则要先在 ${spare}停一下`,
  },
  baseArrive: {
    label: '到达',
    why: ({ target }) => `从这里出发，按规则就可以去 ${target}了`,
  },
  clear: {
    label: '让出路来',
    why: ({ n, spare, target }) =>
      `${n} 号盘要先停在 ${spare}，所以把${theSmaller(n - 1)}一直移到 ${target}`,
    rest: ({ n, spare, target }) => `把 ${n} 号盘经 ${spare}移到 ${target}，再把其余的盘叠上去`,
  },
  halfway: {
    label: '最大的盘到半路',
    why: ({ n }) => `路通了，${n} 号盘可以先走一半`,
  },
  back: {
    label: '让出目标柱',
    why: ({ n, source, target }) =>
      `${n} 号盘接下来要去 ${target}，所以把${theSmaller(n - 1)}移回 ${source}`,
    rest: ({ n, target }) => `把 ${n} 号盘接着移到 ${target}，再把其余的盘叠上去`,
  },
  arrive: {
    label: '最大的盘到达',
    why: ({ n, target }) => `${target}让出来了，${n} 号盘可以走完剩下的一半`,
  },
  rebuild: {
    label: '叠回上面',
    why: ({ n, source, target }) =>
      `${nowFloor(n)}，所以${theSmaller(n - 1)}也能从 ${source}移到 ${target}了`,
  },
} satisfies Story['parts'];

export const planViaSpare: Story['plan'] = ({ n, source, spare, target }) =>
  `${n} 号盘必须经过 ${spare}，所以计划分五部分：其余的盘到 ${target}，${n} 号盘到 ${spare}，其余的回 ${source}，${n} 号盘到 ${target}，其余的叠上去。`;

export const story = {
  title: '相邻',
  summary: '圆盘只能移到相邻的柱上。',
  rule: () => '只能移到相邻的柱。',
  pairs: ([left = '', , right = '']) =>
    `让每个盘都经过中间的柱，所以只能从 ${peg(left)}移到 ${peg(right)}，或从 ${peg(right)}移到 ${peg(left)}`,
  plan: planViaSpare,
  parts: viaSpare,
} satisfies Story;
