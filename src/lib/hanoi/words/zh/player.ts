import { brief, exact } from '$lib/ui/numbers';
import { closeUp, exactMoves } from '$lib/ui/phrases/zh';
import { disks, peg } from './phrases';
import type { player as en } from '../en/player';

const route = (from: string, to: string): string => closeUp(`从 ${peg(from)}移到 ${peg(to)}`);

export const player: typeof en = {
  name: '汉诺塔播放器',
  panels: {
    board: '柱',
  },
  pegs: {
    goal: (target) => closeUp(`目标：把圆盘全部移到 ${peg(target)}。一次一个，大盘不能压小盘。`),
    rules: '一次一个，大盘不能压小盘。',
    terseGoal: (target) => closeUp(`全移到 ${peg(target)}，一次一个，大不压小。`),
    roles: { source: '起点', spare: '中转', target: '目标' },
    bundle: (moves) => (moves === 1n ? '信任：1 次移动' : `${brief(moves)} 次合法移动，合并显示`),
    refused: '不允许',
    disk: (disk) => `${disk} 号盘`,
    describe: (name, role, held) =>
      `${peg(name)}${role ? `，${role}柱` : ''}：${held.length === 0 ? '没有圆盘' : `从下往上是 ${held.join('、')} 号盘`}。`,
  },
  tree: {
    noCall: '没有圆盘，也就没有调用。',
    disks,
    call: ({ n, from, to }, moves) =>
      `调用：把 ${disks(n)}${route(from, to)}，共 ${exactMoves(moves)}`,
    move: ({ disk, from, to }, move) => `第 ${exactMoves(move)}：把 ${disk} 号盘${route(from, to)}`,
  },
  bits: {
    title: '移动序号的二进制表示',
    waiting: '最右边的 1 决定移动哪个盘。',
    explain: (disk) => `最右边的 1 在第 ${disk} 位，所以移动 ${disk} 号盘。`,
  },
  code: {
    title: (solver, language) => `${solver}解法${language ? `（${language}）` : ''}`,
    order: '参数顺序',
    orders: { 'spare-target': '中转、目标', 'target-spare': '目标、中转' },
    open: '编辑',
    openProgram: '打开完整的程序，修改并运行',
    copyProgram: '复制完整程序',
  },
  moves: {
    format: '格式',
    custom: '自定义…',
    template: '模板，可以用 {step}、{disk}、{from}、{to} 和 {spare}',
    none: '没有移动。',
    number: (move) => `第 ${exactMoves(move)}`,
    copyAll: (limit) => `复制全部移动（最多 ${exact(limit)} 次）`,
    download: '下载',
    tooMany: (moves, limit) =>
      `移动太多，无法复制或下载：本次运行有 ${exactMoves(moves)}，上限是 ${exact(limit)} 次。用命令“towerstep moves”可以输出其中任意一段。`,
    tooLong: (limit) => `内容太长，无法复制或下载：按这种格式，列表会超过 ${exact(limit)} 个字符。`,
  },
  controls: {
    disks: '圆盘',
    fewerDisks: '减一个盘',
    moreDisks: '加一个盘',
  },
  keys: {
    actions: {
      larger: '加一个盘',
      smaller: '减一个盘',
      toggleBoard: '显示或隐藏柱',
    },
  },
  options: {
    pegs: '柱的名称',
    from: '起点',
    to: '目标',
  },
};
