import type { predict as en } from '../en/predict';
import { exact } from '$lib/ui/numbers';
import { closeUp, exactMoves } from '$lib/ui/phrases/zh';
import { disks, peg } from '$lib/hanoi/words/zh/phrases';

export const predict: typeof en = {
  round: (index, count) => `第 ${index}/${count} 题`,
  check: '检查',
  replay: '再看一遍',
  show: '看答案',
  yes: (why) => `对。${why}`,
  shown: (why) => `答案是这样的。${why}`,
  needsNumber: '请输入一个整数。',
  needsPegs: '请为每个角色选一根柱。',

  count: {
    ask: (call) => `${call} 刚刚开始。到它返回为止，一共会移动多少次？`,
    right: (half, moves) =>
      `让出路来 ${half} 次，移动最大的盘 1 次，叠回上面 ${half} 次，一共 ${moves} 次。`,
    oneLevel: (guess) =>
      `请看：${exactMoves(guess)}之后，它还远没做完。一行调用不等于一次移动：它会把整个函数再运行一遍，其中的移动也都要算上。`,
    noMiddle: (guess) =>
      `请看：${exactMoves(guess)}之后，它还没做完。每个调用除了发起两个调用，中间自己还要移动一次，这一次也要算上。`,
    tooFew: (guess) =>
      `请看：${exactMoves(guess)}之后，它还没做完。较小的塔的移动要算两遍，再加上最大的盘那 1 次。`,
    tooMany: '请看计数：用不了那么多次。较小的塔移两遍，最大的盘移一次，就这么多。',
  },

  order: {
    ask: '移动 3 个盘要用到这 7 个调用。请从最上面的那个起，按它们开始的先后顺序依次点击。',
    box: (n, from, to) => `“${n} 个盘 ${from}→${to}”`,
    soFar: (call) => `${call} 开始了。下一个是谁？`,
    right: '一个调用连同它下面的所有调用全部做完，下一个调用才会开始。',
    together: (call, sibling) =>
      `${call} 还不能开始。两个调用不是同时运行的：上层调用要先等 ${sibling} 连同它下面的所有调用都返回。`,
    noCaller: (call, caller) => `${call} 还不能开始。它是由 ${caller} 调用的，后者得先开始。`,
  },

  return: {
    ask: (call) => `${call} 移完了它的盘，现在要返回。接下来哪个调用继续运行？从第几行继续？`,
    goesOn: (call, line) => `${call}，从第 ${line} 行继续`,
    ends: '都不继续：到了基本情况，程序就结束',
    right: (line) => `它的上层调用一直在第 ${line} 行等待，现在从下一行继续。`,
    notTheEnd: (waiting) =>
      `如果到这里就结束，圆盘就会停在这个样子。看看调用栈：做完的只是最新的调用，还有 ${waiting} 个调用没做完。`,
    notFromTheTop:
      '请看：如果上层调用从头再来，它就会要求把同一个盘再移一次。调用记得自己运行到了哪里，会从那里继续。',
    notTheFirst: '请看：最初的调用还不能移动它的盘。返回一次只退一层，回到发起这个调用的那个调用。',
  },

  n: {
    ask: (call, line) =>
      `${call} 刚返回到上层调用的第 ${line} 行。上层调用的栈帧被遮住了，那里的 n 是多少？`,
    right: (n) => `上层调用传下去的是 n − 1，它自己的 n 没变，还是 ${n}。每个栈帧都有自己的 n。`,
    wrong: (guess, line) =>
      `那样的话，第 ${line} 行就要去移动 ${guess} 号盘了。并不是只有一个 n 在变来变去：每个栈帧都有自己的 n，调用不会改动上层调用的 n。`,
  },

  disks: {
    ask: (line, n) => `接下来运行第 ${line} 行，此时 n = ${n}。这一行会移动哪些盘？`,
    one: (n) => `只有 ${n} 号盘`,
    upTo: (n) => `${disks(n)}：1 到 ${n} 号`,
    right: (n) => `在“move”里，${n} 指的是一个盘的编号。只有调用 hanoi 才会移动整座塔。`,
    notACount: (n) =>
      `看看这些盘在哪里：它们根本不在同一根柱上。在“move”里，${n} 是圆盘的编号，不是个数。`,
    notTheRest:
      '这些盘已经被上一行的调用移走了，正在中转柱上等着。这一行做的，是唯一要由当前调用自己动手的事。',
  },

  roles: {
    ask: (call, line) => `${call} 即将发起第 ${line} 行的调用。请为这个新调用指定三根柱。`,
    right: (source, spare, target) =>
      closeUp(
        `它的塔要从 ${peg(source)}移到 ${peg(target)}，所以剩下的 ${peg(spare)}就是中转柱。柱下面的标签也跟着变了。`,
      ),
    repeated: '一个调用需要三根不同的柱。看看照你这样选会发生什么。',
    alwaysMiddle: (middle, target) =>
      closeUp(
        `${peg(middle)}并不总是中转柱。请看：照你这样选，塔会移向 ${peg(target)}。先想想较小的塔在哪里、要去哪里，剩下的那根才是中转柱。`,
      ),
    wrongSource: (source) =>
      closeUp(`请看：较小的塔不在 ${peg(source)}上。塔现在在哪根柱上，哪根就是这个调用的起点柱。`),
    wrongTarget: (target) =>
      closeUp(
        `请看：较小的塔不该去 ${peg(target)}。上层调用需要这座塔去哪根柱，哪根就是这个调用的目标柱。`,
      ),
  },

  zero: {
    ask: '如果用 0 个盘来调用这个函数，会怎样？',
    endless: '没完没了地调用自己',
    nothing: '什么也不做，立即返回',
    base: '到达基本情况，移动 1 号盘',
    right: 'n 从 0 变成 −1、−2……离 1 越来越远。基本情况要到得了才有用。',
    notNothing:
      '请看调用栈。没有哪一行说“n 是 0 就什么也不做”：0 不等于 1，所以函数走另一个分支，用 −1 调用自己。',
    notBase: '请看调用栈。基本情况要求 n 正好是 1，可 n 一开始就比 1 小，而且只会越来越小。',
  },

  swap: {
    ask: (line) =>
      `第 ${line} 行有两个参数写反了，于是函数给出了下面这些移动。最先违反规则的是哪一次？`,
    move: (number, disk, from, to) =>
      closeUp(`第 ${exact(number)} 次：把 ${disk} 号盘从 ${peg(from)}移到 ${peg(to)}`),
    right: '代码看上去还是那么眼熟，真正移一移才知道它错了。',
    early: (number) =>
      `请看：第 ${exactMoves(number)}未必高明，但并不违反规则。从这里接着往下推，留意每根柱上有哪些盘。`,
    late: (number) =>
      `请看：根本到不了第 ${exactMoves(number)}。前面有一次移动看似没问题，其实违反了规则。`,
  },
};
