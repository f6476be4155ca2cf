import type { Story } from '$lib/hanoi/words/story';
import { closeUp } from '$lib/ui/phrases/zh';
import { planViaSpare, viaSpare } from './adjacent';
import { base, clear, largest, rebuild, story as classic } from './classic';

export const story = {
  title: '环形',
  summary: '圆盘只能朝一个方向绕圈。near 和 far 两个函数互相调用。',
  rule: ([a, b, c]) => closeUp(`只能 ${a}→${b}、${b}→${c}、${c}→${a}。`),
  // `near` starts by clearing to the spare, `far` by clearing to the target.
  plan: (call, first) => (first.to === call.spare ? classic.plan : planViaSpare)(call, first),
  parts: { ...viaSpare, base, largest, nearClear: clear, nearRebuild: rebuild },
} satisfies Story;
