import type { CauseKind } from '$lib/editor/pasted/mend';
import { LIMITS } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
import type { bench as en } from '../en/bench';

const MOST_LINES = 4;

const linesNamed = (lines: readonly number[]): string =>
  lines.length > MOST_LINES
    ? `第 ${lines.slice(0, MOST_LINES - 1).join('、')} 行等 ${lines.length} 行`
    : `第 ${lines.join('、')} 行`;

const CAUSES: Record<CauseKind, (where: string) => string> = {
  fence: () => '包在代码外面的 Markdown 标记',
  heading: () => '网页上代码块的标题',
  numbers: () => '行号',
  prompts: () => '交互式会话的提示符',
  margin: () => '每行前面多余的缩进',
  colours: (where) => `终端的颜色代码（${where}）`,
  entities: (where) => `代替字符的 HTML 实体（${where}）`,
  quotes: (where) => `弯引号（${where}）`,
  invisible: (where) => `看不见的零宽字符（${where}）`,
  spaces: (where) => `不换行空格或其他特殊空格（${where}）`,
  fullWidth: (where) => `全角标点（${where}）`,
  dashes: (where) => `代替减号的破折号（${where}）`,
  symbols: (where) => `排版用的符号（${where}）`,
};

export const bench: typeof en = {
  title: '你的代码',
  input: '输入',
  inputHint: '程序要读取的内容',
  open: '打开文件',
  run: '运行',
  stop: '停止',
  welcome: '一次一个调用，看清你的递归',
  waiting:
    '编写一个递归程序，或选一个示例，然后按“运行”。它的调用会画成一棵树，旁边是它处理的列表、网格或树。如果它解的是汉诺塔，每次移动都会在柱上演示出来，并接受检查。',
  notRun: '还没有输出',
  printedNothing: '程序没有输出任何内容。',
  otherLanguage: '用的是别的语言？检查它的输出。',
  loading: (language) => `正在下载 ${language}…`,
  starting: (language) => `正在启动 ${language}…`,
  running: '正在运行…',
  edited: '这次运行之后，你又修改了程序。',

  visiting: '你的草稿没有被改动。在这里做的修改会另存为副本。',
  isCopy: '你的草稿没有被改动。这个副本保存在“示例”菜单里。',
  deleteCopy: '删除这个副本',
  unsaved:
    '未能保存：浏览器的存储空间已满或被禁用。离开之前，请复制你的程序，或从“分享”里复制它的链接。',
  toDraft: '回到我的草稿',
  adopt: '用它替换我的草稿',

  badLink: '链接已损坏或不完整，无法打开其中的程序。现在显示的是你的草稿。',
  badFile: (name) => `“${name}”不是文本文件。请把程序另存为 UTF-8 纯文本，或者粘贴到这里。`,
  replaced: (name, lines) =>
    `“${name}”的${linesNamed(lines)}有不是 UTF-8 的字符，已替换成 \ufffd。如果是在注释里，不影响运行。要保留它们，请把文件另存为 UTF-8。`,
  largeFile: (name) => `“${name}”太大了：程序最多 ${exact(LIMITS.source)} 个字符。`,

  pasted: {
    why: (causes) =>
      `这段文本不能直接运行，因为其中有${causes.map(({ kind, lines }) => CAUSES[kind](linesNamed(lines))).join('、')}。从聊天、网页或文档里复制时常会这样。`,
    act: '修正并运行',
    completed: '已补上类、常用的结点定义或第一次调用，以便运行。',
    mended: '已修正粘贴的文本。',
    undo: '撤销',
  },

  finished: (calls) => `程序运行结束，共有 ${exact(calls)} 次调用。`,
  finishedBriefly: (calls, repeats) =>
    `运行结束：${exact(calls)} 次调用${repeats > 0 ? `，${exact(repeats)} 次重复（↻）` : ''}`,
  repeats: (repeats) => `其中 ${exact(repeats)} 次（↻）是之前已经算过的。`,
  pasteInstead: '可以在自己的电脑上运行，再把输出粘贴过来检查。',
  needsInput: '它要读取输入：请写在“输入”框里。',
  stoppedDeep: `调用太深，在 ${LIMITS.depth} 层的上限处被停止。`,
  stopped: '已停止。这里显示的是已经运行的部分。',
  movesCut: '运行太长，后面的移动没有记录下来，所以没有评判。',
  soFar: '这里显示的是已经运行的部分。',
  offers: {
    call: { why: '程序没有调用它的函数。', act: (call) => `加上 ${call} 并运行` },
    smaller: { why: '这个规模太大，看不过来。', act: (size) => `把 ${size} 改成 3 并运行` },
  },
};
