import type { Story } from '$lib/hanoi/words/story';
import { clear, largest, rebuild, story as classic } from './classic';

export const story = {
  title: '零盘',
  summary: '移动与经典解法相同，但递归到 0 个盘为止，那时什么也不做。',
  plan: classic.plan,
  parts: {
    clear: {
      ...clear,
      why: (call) =>
        call.n > 1
          ? clear.why(call)
          : `1 号盘上面没有圆盘，但计划不变：先把 0 个盘移到 ${call.spare}`,
      rest: (call) => (call.n > 1 ? clear.rest(call) : `把 1 号盘移到 ${call.target}`),
    },
    largest,
    rebuild: {
      ...rebuild,
      why: (call) =>
        call.n > 1
          ? rebuild.why(call)
          : `1 号盘已经到位，但计划不变：再把 0 个盘移到 ${call.target}`,
    },
  },
} satisfies Story;
