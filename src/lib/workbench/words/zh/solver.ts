import type { solver as en } from '../en/solver';

export const solver: typeof en = {
  via: {
    printed: '',
    data: '这些移动是它在自己的柱上做的。',
    returned: '这些移动是它返回的。',
    collected: '这些移动取自它构造的列表或字符串。',
  },
  labellings: {
    'from-zero': '它的圆盘从 0 开始编号，这里从 1 开始。',
    'from-largest': '它的圆盘从最大的开始编号，这里 1 号盘最小。',
    sizes: '它用自己的方式标记圆盘，这里从最小的 1 号盘开始编号。',
  },
  index: (given) => `规模为 0 时它也移动圆盘，所以它得到的 ${given} 被当作最大圆盘的下标。`,
  unread: '读不出它的移动，所以没有评判。',
  unreadText: (line, text) =>
    `${line ? `第 ${line} 行` : '它'}输出“${text}”，看不出圆盘从哪根柱移到哪根柱。`,
  lostDisk: (line) => `第 ${line} 行之后，它的柱上不再是每个圆盘各一个，所以无法跟踪它的移动。`,
  unreadBecause: {
    data: '它没有输出移动，在它的变量里也没有找到三根柱。',
    untraced: '它的调用符合计划，但它事后输出的内容和这些调用对不上。',
  },
  printMoves: '想得到评判，请在每次移动时输出两根柱的名字。',
  dilemma: '这个程序有两种读法。',
  questions: {
    reversed: { ask: '每次移动先说的是哪根柱？', no: '圆盘离开的柱', yes: '圆盘要去的柱' },
    numbered: { ask: '每次移动里的数字是圆盘的编号吗？', no: '不是，是别的', yes: '是圆盘的编号' },
    index: {
      ask: '最初的调用得到的数字是什么？',
      no: '圆盘的个数',
      yes: '最大圆盘的编号（从 0 数起）',
    },
    total: {
      ask: '它的基本情况所比较的那个数，比它移动的圆盘数多 1。那个数是什么？',
      no: '只是停止的位置',
      yes: '圆盘的个数',
    },
    whole: {
      ask: '它柱上的圆盘比最初的调用得到的数目多。要移哪些？',
      no: '只移上面的几个',
      yes: '整座塔',
    },
    data: {
      ask: '它说的和它在自己的柱上做的不一样。哪些才是它的移动？',
      no: '它说的',
      yes: '它在柱上做的',
    },
  },
};
