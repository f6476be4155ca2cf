import type { Story } from '$lib/hanoi/words/story';
import { disks } from '../phrases';
import { base, clear, largest, rebuild } from './classic';

export const story = {
  title: '四柱',
  summary: 'Frame–Stewart 算法：先暂存一些圆盘，用三根柱移动其余的，再取回暂存的。',
  plan: ({ n, target }, park) =>
    `计划分三部分：先把 ${disks(park.n)}暂存到 ${park.to}，再用剩下的三根柱把另外 ${disks(n - park.n)}移到 ${target}，最后取回暂存的盘。`,
  parts: {
    single: base,
    park: {
      label: '暂存小盘',
      why: ({ n }, park) =>
        `共有 ${disks(n)}时，暂存 ${park.n} 个所需的移动最少，所以把最上面的 ${disks(park.n)}移到 ${park.to}`,
      rest: ({ target }) => `把较大的盘移到 ${target}，再取回暂存的盘`,
    },
    rest: {
      label: '移动其余的盘',
      why: (_, rest) =>
        `大盘不能压在暂存的盘上，所以只用三根柱，把 ${rest.from}上剩下的 ${disks(rest.n)}移到 ${rest.to}`,
      rest: ({ target }) => `把暂存的盘移到 ${target}`,
    },
    fetch: {
      label: '取回暂存的盘',
      why: (_, fetch) =>
        `较大的盘现在可以当作地面，所以移动暂存在 ${fetch.from}的 ${disks(fetch.n)}时，四根柱又都能用了`,
    },
    base,
    clear,
    largest,
    rebuild,
  },
} satisfies Story;
