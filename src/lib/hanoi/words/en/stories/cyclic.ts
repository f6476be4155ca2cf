import type { Story } from '$lib/hanoi/words/story';
import { planViaSpare, viaSpare } from './adjacent';
import { base, clear, largest, rebuild, story as classic } from './classic';

export const story = {
  title: 'Cyclic',
  summary: 'Disks only go one way round. Two functions call each other: near and far.',
  rule: ([a, b, c]) => `Only ${a}→${b}, ${b}→${c} and ${c}→${a}.`,
  // `near` starts by clearing to the spare, `far` by clearing to the target.
  plan: (call, first) => (first.to === call.spare ? classic.plan : planViaSpare)(call, first),
  parts: { ...viaSpare, base, largest, nearClear: clear, nearRebuild: rebuild },
} satisfies Story;
