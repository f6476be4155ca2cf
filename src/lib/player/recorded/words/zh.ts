import { BUDGETS, LIMITS, MAX_FILE_BYTES } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
import type { en } from './en';

/** A space parts Chinese from code, and not from more Chinese. */
const spaced = (text: string): string => (/^\p{Script=Han}/u.test(text) ? text : ` ${text}`);

const atLine = (line: number): string => (line ? `第 ${line} 行` : '主程序');

export const zh: typeof en = {
  boards: {
    menu: '图示',
    kinds: { unfolding: '展开', row: '序列', grid: '网格', links: '链接', drawing: '绘图' },
    showing: (kind, name) => `${kind}：${name}`,
    withdrawn: '从这里起不再记录变量的值，所以没有图示。',
  },
  recorded: {
    bundle: (result) => `返回 ${result}`,
    starts: '程序开始运行。',
    neverStarts: '程序没有开始运行。',
    ends: '程序结束了。',
    cutOff: '运行到这里为止。',
    calls: (line, call) => `${atLine(line)}调用 ${call}。`,
    repeated: '这个之前已经算过了。',
    nothing: (word) => (word ? `空值（${word}）` : '空值'),
    itReturns: (result) => `它返回${spaced(result)}。`,
    answerIs: (result) => `答案是 ${result}。`,
    itPrints: (lines) => `它输出 ${exact(lines)} 行。`,
    trusted: (result) => `不管怎么做：它返回${spaced(result)}。`,
    dontCare: (call) => `不管怎么做，${call ? `${call} ` : '这次调用'}承诺：`,
    answers: (call) => `不管怎么做，${call ? `${call} ` : '这次调用'}回答：`,
    yieldsAll: '不管怎么做：它产出它的全部值。',
    exhausted: (call) => `${call} 没有值可产出了，到此结束。`,
    worker: (call) => `${call} 一步完成：`,
    promise: (text) => `“${text}”。`,
    inOneStep: (line, call) => `${atLine(line)}调用 ${call}，一步完成。`,
    facts: (facts) => facts.map((fact) => fact.join(' 是 ')).join('，'),
    leaves: { base: '基本情况', solution: '一个解', 'dead-end': '死路' },
    because: (facts, leaf) => `${facts}：这是${leaf}。`,
    is: (call, leaf) => `${call} 是${leaf}。`,
    memoHit: (call, table) =>
      `${call} 命中了备忘录：答案已经${table ? `在 ${table} 里` : '存好了'}。`,
    gave: (answers) => `${answers.map((answer) => answer.join(' 得到 ')).join('，')}，所以`,
    cached: (call) => `${call}（命中备忘录）`,
    worksOut: (call, work, result) => `${call} 是 ${work} = ${result}。`,
    overflows: (call, work, result) => `${call} 是 ${work}，溢出后成了 ${result}。`,
    passesOn: (call, result) => `${call} 也是 ${result}。`,
    undoes: (line) => `第 ${line} 行撤销了上一个选择。`,
    set: (line, places) =>
      `第 ${line} 行${places.map(([place, value]) => `把 ${place} 设为 ${value}`).join('，')}。`,
    changed: (line, names) => `第 ${line} 行改动了 ${names.join('、')}。`,
    threw: (call, line) => `${call} 出错了，错误传回${atLine(line)}。`,
    returns: (call, result, line) => `${call} 返回${spaced(result)}，回到${atLine(line)}。`,
    prints: (line) => `第 ${line} 行输出：`,
    waiting: (line) => `在第 ${line} 行等待`,
    at: (line) => `在第 ${line} 行`,
    returned: (result) => (result === undefined ? '已返回' : `返回了 ${result}`),
    name: (name) => `${name} 的运行过程`,
    aboutToRun: (line) => `即将运行第 ${line} 行。`,
    onlyCalls: `从这里起不再记录变量：运行已超过 ${exact(BUDGETS.details)} 行和改动，或以无法跟踪的方式修改了变量。`,
    onlyOutput: '记录已满，到这里为止。程序继续运行了下去，它的输出全部保留。',
    errorOutput: '标准错误',
    file: {
      'too-large': `这份记录超过了 ${MAX_FILE_BYTES / 1e6} MB 的上限。`,
      'not-json': '这份记录已损坏或不完整。',
      'not-a-recording': '这不是 Towerstep 的记录。',
    },
    newerFile: (version) => `这份记录的格式是第 ${version} 版，需要更新的 Towerstep。`,
    damagedFile: (part) =>
      `这份记录已损坏：${typeof part === 'number' ? `第 ${exact(part)} 个事件` : `“${part}”`}有误。`,
    unfetched: (url) => `无法下载记录 ${url}。请检查它的地址。`,
    needsHttp: '以文件方式打开的网页无法下载记录。请把记录直接放在元素里面。',
    error: (line) => (line ? `第 ${line} 行出错：` : '出错了：'),
    unsupported: (line) => (line ? `第 ${line} 行用到了这里无法运行的内容：` : '这里无法运行：'),
    limits: {
      source: `程序和输入各自最多 ${exact(LIMITS.source)} 个字符。`,
      depth: `调用层数太深（上限是 ${LIMITS.depth}）。要么它到不了基本情况，要么需要把规模改小才能在这里运行。`,
      output: `输出超过了上限 ${exact(LIMITS.output)} 个字符。`,
      memory: `需要的内存超过了上限 ${LIMITS.memory} MB。`,
      time: `运行时间超过了上限 ${LIMITS.time} 秒。是不是有停不下来的循环？`,
    },
  },
};
