import type { narration as en } from '../en/narration';
import type { Sentence } from '$lib/player/sentence';
import { closeUp, exactMoves } from '$lib/ui/phrases/zh';
import { disks, peg } from './phrases';

const sentence = (text: string, stress: string, invitation?: string): Sentence => ({
  text: closeUp(text),
  stress: closeUp(stress),
  invitation,
});

export const narration: typeof en = {
  peg,

  noCall: sentence(
    '没有圆盘要移动。这种解法的基本情况是 1 个盘，所以函数根本不会被调用。',
    '',
    '加一个盘就能开始。',
  ),

  planForNone: '没有圆盘：函数照样会被调用，只是会发现无事可做。',
  planForOne: ({ source, target }) =>
    `要把 1 个盘从 ${source}移到 ${target}。没有别的圆盘挡路，不需要帮忙。`,

  opening: (plan) => sentence(plan, '', '请按“单步”或“播放”。'),

  enter: (why, { spare, target }, isBase) =>
    sentence(
      `${why}。`,
      isBase
        ? '这个新调用是基本情况，不用再往下调用。'
        : `这件事交给新的调用：它的目标柱是 ${target}${spare ? `，中转柱是 ${spare}` : ''}。`,
    ),

  trusted: (why) => sentence(`${why}。`, '不管怎么移：信任一个调用，交给它去做。'),

  move: (why, { disk, from, to }) => sentence(`${why}：`, `把 ${disk} 号盘从 ${from}移到 ${to}。`),

  return: (finished, caller, rest) =>
    sentence(
      `${disks(finished.n)}的调用${finished.n === 0 ? '无事可做' : '做完了'}，返回到 ${disks(caller.n)}的调用，`,
      rest ? `后者还要${rest}。` : `后者的整座塔也已经到了 ${caller.target}。`,
    ),

  end: ({ n, target }, moves, next) =>
    sentence(
      next === 'compare' ? '循环结束了：' : '最初的调用返回了：',
      n === 0
        ? '没有圆盘，也就不用移动。'
        : `经过 ${exactMoves(moves)}，${disks(n)}到了 ${target}。`,
      {
        look: '现在选一个三角形看看里面：做法完全一样，只是规模更小。',
        trust: '现在按“重播”，这一次把较小的塔交给一个信任的调用去移。',
        grow: '加一个盘试试：更大的问题正是由这样的小问题拼成的。',
        compare: '再试试经典解法：移动完全相同，而且讲得出道理。',
      }[next],
    ),
};
