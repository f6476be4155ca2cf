import type { challenge as en } from '../en/challenge';

export const challenge: typeof en = {
  title: '挑战',
  place: (index, count) => `挑战 ${index}/${count}`,
  topics: {
    numbers: '数',
    strings: '字符串',
    lists: '列表',
    halving: '分治',
    linked: '链表',
    trees: '树',
    backtracking: '回溯',
    memoising: '记忆化',
    hanoi: '汉诺塔',
  },
  unknown: (name) => `没有名为“${name}”的挑战。`,
  next: '下一个挑战',
  language: '语言',
  again: '重新开始',
  check: '检查',
  checking: '正在检查…',
  fetching: (language) => `正在下载 ${language}…`,
  aboutNodes: (type, fields) => `${type} 已经声明好了，它有 ${fields.join('、')}。`,
  notSaved: '未保存：浏览器的存储已满或被禁用。离开前请复制你的程序。',
  advice: '最小的情形直接给出答案。其他情形，信任一个规模更小的调用，用它的结果。',
  edited: '程序已经改过了，请再点一次“检查”。',

  score: (passed, count) =>
    passed === count ? `${count} 个用例全部通过` : `${count} 个用例通过了 ${passed} 个`,
  passed: '你的函数在每个用例上都正确。',
  notRecursive:
    '答案都对，但没有函数调用自己。这个挑战要求用递归：把大部分工作交给一个规模更小的调用。',
  findings: {
    base: {
      met: '在这些用例上，基本情况正确。',
      reached: '途经的基本情况都正确。',
      unmet: '有一个基本情况的答案不对。',
      silent: '有一个调用既没有内部调用，也没有给出答案。',
      none: '没有基本情况。',
      missed: '调用越过了基本情况。',
      open: '基本情况暂时无法判断。',
    },
    progress: {
      met: '每个调用都能结束。',
      same: '有一个调用又拿到了同样的问题。',
      slow: '问题缩小得太慢。',
      unmet: '调用到不了基本情况。',
      open: '每个调用能否结束，暂时无法判断。',
    },
    step: {
      met: '在这些用例上，递归步骤由内部调用的结果得出了正确答案。',
      unmet: '内部调用都对，递归步骤却错了。',
      dropped: '答案算出来了，却没有返回。',
      outside: '递归步骤有错，或者某个无法判断的内部调用有错。',
      stale: '之前的调用留下的东西影响了答案。',
      helper: '有一个调用通过辅助函数得出了错误的答案。',
      open: '递归步骤暂时无法判断。',
    },
    states: { true: '正确：', false: '错误：', undefined: '未定：' },
  },
  smallest: (call) => `能说明问题的最小调用是 ${call}。其他调用的内部都不必看。`,
  nearest: (call, helper) =>
    `${helper} 的调用带有题目以外的参数，无法判断对错。能判断的最近的调用是 ${call}。`,
  hints: {
    empty: '这个调用拿到的是空的。在从中取任何东西之前，有没有一个基本情况先给出答案？',
    return:
      '函数的每条路都以 return 结束了吗？内部调用的答案不会自己往上传，要返回它，或者返回用它算出的结果。',
    node: (type) => `是想写 ${type} 吗？这里的结点类型叫这个名字。`,
    unused: (line) =>
      `第 ${line} 行发起了调用，却没有用它的答案。每个调用都有自己的变量，这个答案是不是该存下来或者返回？`,
    changed: (line) =>
      `第 ${line} 行的调用改动了列表，后面的调用拿到的是改过的列表。是不是有一处改动该撤销？`,
  },
  sample: '这是你的函数在其中一个用例上的运行过程。',
  stale:
    '这个用例单独运行时正确，在其他调用之后就错了。是不是把累加结果放在了全局变量或作为默认值的列表里？记忆表的键是不是少了某个参数？',
  skipped: (line) =>
    `第 ${line} 行没有运行，因为它依赖输入或你自己的测试结果。如果它在初始化记忆表，请改用固定的大小。`,
  copy: '函数得到的是列表的副本，调用者看不到任何改变。它必须用 & 接受引用：',
  showLine: '显示所在行',
  lineIs: (line) => `错误的答案从第 ${line} 行返回。原因可能在更前面。`,
  callsAt: (line) => `这个调用由第 ${line} 行发起。`,
  showCall: '回到那个调用',
  allCases: '全部用例',
  columns: { call: '用例', due: '应为', given: '你的结果' },
  nothing: '（无）',
  noAnswer: '没有结果',
  notRun: '未运行',

  raised: (call, inner, line) =>
    `${call} ${line ? `在第 ${line} 行` : ''}${inner ? `（${inner} 内部）` : ''}出错：`,
  unfinished: (call) => `${call} 没有结束。`,
  tooSlow: '运行时间太长。是有停不下来的循环，还是同样的调用被反复计算？',
  missing: (name) => `没有名为 ${name} 的函数。它的开头应该是：`,
  signature: '无法用这些用例的参数调用该函数。它的开头应该是：',
};
