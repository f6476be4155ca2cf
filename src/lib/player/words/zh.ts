import { brief, exact } from '$lib/ui/numbers';
import { closeUp, duration, briefMoves, exactMoves } from '$lib/ui/phrases/zh';
import type { en } from './en';

const range = (first: bigint, last: bigint): string =>
  first === last ? exact(first) : `${exact(first)}–${exact(last)}`;

export const zh: typeof en = {
  missingScript: (url) => `这里需要 ${url}，但它加载失败了。`,
  invitation: '请按“单步”或“播放”。',
  editProgram: '编辑这个程序',
  loading: '正在加载…',
  present: {
    open: '演示',
    bar: '演示控制栏',
    exit: '退出',
    unblank: '重新显示播放器',
  },

  views: '视图',

  panels: {
    board: '图示',
    output: '输出',
    tree: '递归树',
    stack: '调用栈',
    code: '代码',
    moves: '移动',
    sentence: '讲解',
    controls: '控制栏',
  },

  tree: {
    verdicts: { true: '正确', false: '错误' },
    noCall: '没有调用。',
    main: '主程序',
    title: '递归树',
    moves: briefMoves,
    calls: (calls) => `${exact(calls)} 次调用`,
    repeated: '与之前的调用重复',
    lookInsideHint: '看看里面',
    trail: '递归树中这一部分的上层调用',
    moreAbove: (calls) => `另 ${calls} 层`,
    status: { done: '已完成', waiting: '等待中', current: '当前', future: '未开始' },
    isTrusted: '已信任',
    selection: '选中的调用',
    movesOfCall: (before, moves) =>
      moves === 0n
        ? '没有移动'
        : moves > 9999n || before > 9999n
          ? exactMoves(moves)
          : `第 ${range(before + 1n, before + moves)} 次移动`,
    goHere: '跳到这',
    trustSize: '信任所有这么大或更小的调用',
    showHelpers: '显示它的辅助调用',
    outcomes: { solution: '找到一个解', 'dead-end': '走不通' },
    trust: '信任',
  },

  progress: {
    scrubber: '运行到的位置',
    count: (first, last, total) => `移动 ${range(first, last)} / ${exact(total)} 次`,
    steps: (step, total) => `第 ${exact(step)} / ${exact(total)} 步`,
    terseCount: (moves, total) => `移动 ${exact(moves)} / ${brief(total)} 次`,
    terseTimeLeft: (moves) => closeUp(`每秒 1 次，还需 ${duration(moves)}。`),
    timeLeft: (moves) =>
      moves === 0n ? '已全部移完。' : closeUp(`如果每秒移动 1 次，还需要 ${duration(moves)}。`),
  },

  stack: {
    empty: '调用栈为空：最初的调用已返回。',
    noCall: '调用栈为空：没有调用。',
    entered: '刚被调用',
    part: (index, count, label) => (count > 1 ? `第 ${index}/${count} 部分：${label}` : label),
    waiting: (line, next) => `在第 ${line} 行等待，${next ? `从第 ${next} 行继续` : '然后返回'}`,
    resumed: (line, next) => `回到第 ${line} 行，${next ? `接着到第 ${next} 行` : '即将返回'}`,
    trusts: '信任',
    hidden: (calls) => `还有 ${calls} 个调用在等待`,
    showAll: (calls) => `全部 ${calls} 个`,
    showFewer: '收起',
  },

  code: {
    language: '语言',
    languages: {
      python: 'Python',
      java: 'Java',
      c: 'C',
      cpp: 'C++',
      javascript: 'JavaScript',
      pseudocode: '伪代码',
    },
    listing: '代码',
    yours: '你的程序',
    returned: '已返回',
  },

  controls: {
    back: '后退',
    play: '播放',
    pause: '暂停',
    replay: '重播',
    step: '单步',
    dontCare: '不管怎么做',
    dontCareHowItMoves: '不管怎么移',
    lookInside: '看看里面',
    more: '更多',
    restart: '重来',
    finishCall: '完成当前调用',
    end: '结尾',
    speed: '速度',
    factor: (speed) => `${speed}×`,
    rate: (speed) => `${exact(speed)} 次/秒`,
    stops: '停在',
    stopsAt: { lines: '每一行', all: '每一步', moves: '每次移动' },
    everyCall: '所有调用',
    levels: (depth) => `${depth} 层`,
    mixed: '自选调用',
    goToMove: '移动序号',
    goToMoveExample: (moves) => (moves > 1024n ? '如 1,000 或 2^10' : `0 到 ${exact(moves)}`),
    go: '跳转',
    keys: '按键',
  },

  keys: {
    title: '按键',
    scopes: {
      player: '在整个播放器中',
      tree: '在递归树中',
      scrubber: '在进度条上',
      moves: '在移动列表中',
      presenting: '演示时',
    },
    space: '空格',
    actions: {
      larger: '规模加一',
      smaller: '规模减一',
      toggleBoard: '显示或隐藏图示',
      toggle: '播放或暂停',
      step: '单步',
      back: '后退',
      dontCare: '不管怎么做',
      lookInside: '对下一个调用看看里面',
      finishCall: '完成当前调用',
      restart: '重来',
      end: '跳到结尾',
      faster: '加速',
      slower: '减速',
      depth: '看看里面，按几看几层；0 是所有调用',
      stops: '停在每一步，或只停在每次移动',
      goToMove: '跳到某次移动',
      help: '显示按键说明',
      next: '下一个调用或移动',
      previous: '上一个调用或移动',
      inward: '进入这个调用',
      outward: '回到上层调用',
      go: '跳到那里',
      trust: '信任它，或看看里面',
      nextMove: '下一次移动',
      previousMove: '上一次移动',
      toggleTree: '显示或隐藏递归树',
      toggleCode: '显示或隐藏代码',
      toggleStack: '显示或隐藏调用栈',
      toggleMoves: '显示或隐藏移动列表',
      toggleSentence: '显示或隐藏讲解',
      blank: '暂时遮住屏幕',
      fillScreen: '全屏',
      exit: '退出演示',
      deselect: '取消选择',
    },
  },
};
