import { breach } from '$lib/hanoi/words/zh/breach';
import { exact } from '$lib/ui/numbers';
import { closeUp } from '$lib/ui/phrases/zh';
import { disks, peg } from '$lib/hanoi/words/zh/phrases';
import type { en } from './en';

export const zh: typeof en = {
  breach,
  program: {
    job: (n, from, to) => closeUp(`它的任务：把 ${disks(n)}从 ${peg(from)}移到 ${peg(to)}。`),
    move: (move, line) => `第 ${exact(move)} 次移动，在第 ${exact(line)} 行：`,
    moving: (disk, from, to) =>
      closeUp(`把${disk ? ` ${disk} 号盘` : '一个盘'}从 ${peg(from)}移到 ${peg(to)}。`),
    illegal: (move, line) => `第 ${exact(move)} 次移动（第 ${exact(line)} 行）违反了规则。`,
    afterIllegal: '自从那次违规的移动以后，圆盘就没有再动。',
    listStarts: (n, from) => closeUp(`开始时，${disks(n)}都在 ${peg(from)}上。`),
  },
};
