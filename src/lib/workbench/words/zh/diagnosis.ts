import type { diagnosis as en } from '../en/diagnosis';
import { closeUp } from '$lib/ui/phrases/zh';
import { disks, peg } from '$lib/hanoi/words/zh/phrases';

export const diagnosis: typeof en = {
  stages: { pegs: '在柱上看看', call: '是哪个调用错了？', line: '告诉我是哪一行' },
  lookAtPegs: '播放器已经停在那里。后退几步，看看能不能找出它是怎么走到这一步的。',
  onlyPrints: '它在自己的柱上做的移动确实解决了问题，错的只是它说的。',
  noPlan:
    '这个程序和三部分的计划相差较大，我们无法判断是哪一行错了。调用栈显示了它是怎么走到这里的。',
  ask: '错误可能在不止一行。哪个参数是塔的起点，哪个是目标？',
  roles: (source, target) => `从 ${source} 到 ${target}`,

  job: (call, n, from, to) =>
    n < 1
      ? `${call} 没有盘要移。`
      : closeUp(`${call} 要把 ${disks(n)}从 ${peg(from)}移到 ${peg(to)}。`),
  should: '应该做的',
  did: '实际做的',
  nothing: '没有',
  call: (n, from, to, spare) =>
    `调用：${disks(n)}，${from} 到 ${to}${spare ? `，经 ${spare} 中转` : ''}`,
  move: (disk, from, to) =>
    `移动${disk === undefined ? '一个盘' : ` ${disk} 号盘`}，${from} 到 ${to}`,
  unused: '，但丢掉了结果',
  sound: '正确',
  faulty: '错误',

  wrongCall: (line) => `第 ${line} 行传的参数不对。`,
  wrongMove: (line) => `第 ${line} 行写错了圆盘或柱。`,
  extra: (line) => `第 ${line} 行多做了一步，计划里没有这一步。`,
  spare: (line) => `第 ${line} 行算出的不是这个调用自己的第三根柱。`,
  samePegs: (line) => `第 ${line} 行要给最初的调用三根不同的柱。`,
  order: (line) =>
    `三步都对，但顺序不对：第 ${line} 行的位置错了。要先把较小的塔移开，最大的盘才能移动，然后再把较小的塔移回它上面。`,
  dropped: (line) => `第 ${line} 行的调用没错，但它的结果被丢掉了，那次调用的移动也就没了。`,
  returnsEarly: (line) => `第 ${line} 行在工作做完之前就返回了，后面的步骤都不会运行。`,
  changedCount: (line, count) =>
    `第 ${line} 行改变了 ${count} 本身，后面的步骤用的都是改变后的值。`,
  missing: {
    clear: '少了第一个调用：没有谁把较小的塔移到中转柱。',
    largest: '少了那次移动：没有谁把最大的盘移到目标柱。',
    rebuild: '少了第二个调用：没有谁把较小的塔移到目标柱。',
  },
  atLine: (line) => `请看第 ${line} 行。`,
  baseCase: {
    overshoots: '没有基本情况、到不了基本情况，或者到了却没有返回：已经没有盘了，调用还在继续。',
    idle: '基本情况不对：只有 1 个盘的调用什么也没做。',
    'stops-early':
      '有好几个盘的调用没有再调用就返回了：要么基本情况来得太早，要么那两个调用还没写。',
  },

  trying: '正在尝试修改…',
  showFix: '看看怎么改',
  fixed: '我们这样修改后重新运行，问题解决了：',
  removed: '删去',
  added: '加上',
  apply: '就这样改',
};
