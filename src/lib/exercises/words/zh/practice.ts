import type { Need } from '$lib/hanoi/hint';
import { MAX_REASONS, type practice as en } from '../en/practice';
import { exact } from '$lib/ui/numbers';
import { closeUp, exactMoves } from '$lib/ui/phrases/zh';
import { disks, peg, theSmaller } from '$lib/hanoi/words/zh/phrases';
import { breach } from '$lib/hanoi/words/zh/breach';
import { bug } from './bug';
import { predict } from './predict';
import { program } from './program';

function reasons(needs: readonly Need[], name: (index: number) => string): string {
  const [first, ...rest] = needs;
  if (!first) return '别的走法都不会更快。';
  const goal = `还没到 ${name(first.to)}的圆盘中，最大的是 ${first.disk} 号盘`;
  if (rest.length === 0) return `${goal}，它的路已经通了。`;
  const steps = rest.map(({ disk, to }) => `把 ${disk} 号盘移到 ${name(to)}`);
  const chain =
    steps.length < MAX_REASONS
      ? steps.join('，而这又得先')
      : `${steps[0]}，依此类推，最先要${steps.at(-1)}`;
  return `${goal}。要给它让出路来，得先${chain}。`;
}

export const practice: typeof en = {
  title: '练习',
  kinds: {
    challenge: { title: '挑战', summary: '写一个递归函数，找出出错的那一个调用。' },
    play: { title: '动手玩', summary: '自己移动圆盘，提示会告诉你为什么这样移。' },
    delegate: {
      title: '你来当函数',
      summary: '把较小的塔交给你信任的调用，看代码一行行写出来。',
    },
    predict: { title: '预测', summary: '运行中途停下来，请你说出接下来会怎样。' },
    bug: { title: '找错误', summary: '运行有错的解法，看它在哪里出问题，再找出写错的那一行。' },
  },
  again: '重新开始',
  usingDefaults: '练习已改用默认值。',
  undo: '撤销',
  hint: '提示',
  next: '下一题',
  takeFrom: (name) => closeUp(`从 ${peg(name)}拿起`),
  putOn: (name) => closeUp(`放到 ${peg(name)}`),
  breach,
  program,
  overflow: '调用永远不会结束。真正的程序会因栈溢出而崩溃。',
  andSoOn: '如此下去，没完没了',
  waitingAt: (line) => `在第 ${line} 行等待`,
  movesSoFar: (moves) => `已移动 ${exact(moves)} 次`,
  firstTries: (right, count) =>
    count === 1 ? '完成了。' : `完成了：${count} 题中有 ${right} 题一次答对。`,
  best: (score) => `最好成绩：${Math.round(100 * score)}%`,
  link: { label: '链接', hint: '打开就是这个练习，题目相同' },
  directive: { label: '指令', hint: '用于你自己编写的课程文件' },

  play: {
    how: '拖动圆盘；或者先点一根柱拿起，再点另一根柱放下。点过一次之后，也可以按 1、2、3 键。',
    count: (moves, minimum) => `已移动 ${exact(moves)} 次（最少 ${exact(minimum)} 次）`,
    advice({ move, needs, left }, pegs) {
      const name = (index: number): string => peg(pegs[index] ?? '');
      return closeUp(
        `${reasons(needs, name)}所以，把 ${move.disk} 号盘从 ${name(move.from)}移到 ${name(move.to)}。（还需 ${exactMoves(left)}。）`,
      );
    },
    solved: (moves, minimum) =>
      BigInt(moves) === minimum
        ? `成功了，用了 ${exactMoves(moves)}，不可能更少了。`
        : `成功了，用了 ${exactMoves(moves)}。其实 ${exact(minimum)} 次就够：重新开始，看你能不能做到。`,
  },

  delegate: {
    task: (n, from, to) =>
      closeUp(
        `你就是函数，这次调用要你把 n = ${disks(n)}从 ${peg(from)}移到 ${peg(to)}。你可以自己移动一个盘，也可以把较小的塔交给你信任的调用。三个操作就够了。`,
      ),
    how: '选好操作，先点一根柱拿起，再点另一根柱放下。也可以拖动圆盘，它上面的盘会跟着一起走。',
    action: '下一个操作',
    moveOne: '移动一个盘',
    handOver: '交出一座塔：',
    size: '塔的大小',
    yours: '你的函数',
    count: (actions) => `已用 ${actions} 个操作`,
    moved: '你移动了一个盘，函数里也就多了一行。',
    handed: '你信任的调用移走了这座塔，不管怎么移。函数里也就多了一行。',
    tooFew: (name, held, wanted) =>
      `${peg(name)}上只有 ${disks(held)}，凑不成 ${disks(wanted)}的塔。请换一根柱，或者换一种操作。`,
    scattered: (name, n) =>
      closeUp(
        `${disks(n)}的调用移动的是 ${n === 1 ? '1 号盘，可它不在' : `1 到 ${n} 号盘，可它们并不都在`} ${peg(name)}的最上面。更大的盘得由你自己来移。`,
      ),
    whole: (n) =>
      `这个调用的任务和你的一模一样，也是 ${disks(n)}。它和你是同一个函数，所以也会原样交出去，下一个调用还是如此，圆盘一个也不会动。交出去的塔必须更小。`,
    takeBack: '撤回',
    solved: '只用了三个操作，而且都与塔的大小无关。你已经写出了整个函数：不论多少个盘，它都适用。',
    longer: (actions) =>
      `你的函数用了 ${actions} 个操作，换成别的盘数也适用。其实三个就够：重新开始，找一找捷径。`,
    onlyThisSize: (n, fails) =>
      `这样能移好 ${disks(n)}，但换成 ${disks(fails)}，你的代码就不行了。重新开始，把最大的盘上面的所有盘当作一座塔交出去。`,
    hints: {
      clear: (n, target) =>
        closeUp(
          `${n} 号盘要去 ${peg(target)}。在这之前，${theSmaller(n - 1)}必须在哪里？把这件事交出去。`,
        ),
      largest: (n) => `${n} 号盘上面没有盘了，目标柱也空着。把它移过去。`,
      rebuild: (n, name) =>
        closeUp(`${n} 号盘已经到位。剩在 ${peg(name)}上的是同一个问题，只少一个盘：把它交出去。`),
      undo: '照这样下去，三个操作就不够了。请撤销，先想想最大的盘该怎么办。',
    },
  },

  predict,
  bug,
};
