import { exact } from '$lib/ui/numbers';
import type { Workbench } from '$lib/workbench/words';
import { closeUp, disks, peg } from '$lib/hanoi/words/zh/phrases';

export const telling: Workbench['telling'] = {
  main: '主程序',
  starts: '程序开始运行。',
  ends: '程序结束了。',
  cutOff: '运行到这里为止。',
  calls: (line, call) => `第 ${line} 行调用 ${call}。`,
  job: (n, from, to) => closeUp(`它的任务：把 ${disks(n)}从 ${peg(from)}移到 ${peg(to)}。`),
  repeated: '这个之前已经算过了。',
  trusted: (result) =>
    result === undefined ? '不管怎么做：就当它做完了。' : `不管怎么做：它返回 ${result}。`,
  threw: (call, line) => `${call} 出错了，错误传回第 ${line} 行。`,
  returns: (call, result, line) =>
    `${call} ${result === undefined ? '' : `带着 ${result} `}返回第 ${line} 行。`,
  prints: (line) => `第 ${line} 行输出：`,
  move: (move, line) => `第 ${exact(move)} 次移动，在第 ${exact(line)} 行：`,
  moving: (disk, from, to) =>
    closeUp(`把${disk ? ` ${disk} 号盘` : '一个盘'}从 ${peg(from)}移到 ${peg(to)}。`),
  illegal: (move, line) => `第 ${exact(move)} 次移动（第 ${exact(line)} 行）违反了规则。`,
  afterIllegal: '自从那次违规的移动以后，圆盘就没有再动。',
  listStarts: (n, from) => closeUp(`开始时，${disks(n)}都在 ${peg(from)}上。`),
  waiting: (line) => `在第 ${line} 行等待`,
  at: (line) => `在第 ${line} 行`,
  returned: (result) => (result === undefined ? '已返回' : `返回了 ${result}`),
};
