import type { Story } from '$lib/hanoi/words/story';
import { clear, largest, rebuild, story as classic } from './classic';

export const story = {
  title: 'Zero base',
  summary: 'The classic moves, but it stops at zero disks and does nothing there.',
  plan: classic.plan,
  parts: {
    clear: {
      ...clear,
      why: (call) =>
        call.n > 1
          ? clear.why(call)
          : `Nothing lies on disk 1, but the plan is the same: first 0 disks go to ${call.spare}`,
      rest: (call) => (call.n > 1 ? clear.rest(call) : `move disk 1 to ${call.target}`),
    },
    largest,
    rebuild: {
      ...rebuild,
      why: (call) =>
        call.n > 1
          ? rebuild.why(call)
          : `Disk 1 has arrived, but the plan is the same: now 0 disks follow it to ${call.target}`,
    },
  },
} satisfies Story;
