import type { Words } from '$lib/hanoi/words';
import { brief, exact } from '$lib/ui/numbers';
import { briefMoves, closeUp, disks, duration, exactMoves, peg } from '$lib/hanoi/words/zh/phrases';

const range = (first: bigint, last: bigint): string =>
  first === last ? exact(first) : `${exact(first)}–${exact(last)}`;

const route = (from: string, to: string): string => closeUp(`从 ${peg(from)}移到 ${peg(to)}`);

export const player: Omit<Words, 'tag' | 'narration' | 'stories' | 'problem' | 'site' | 'loading'> =
  {
    name: '汉诺塔播放器',
    usingDefaults: '播放器已改用默认值。',
    dismiss: '知道了',
    close: '关闭',
    views: '视图',

    panels: {
      pegs: '柱',
      tree: '递归树',
      stack: '调用栈',
      code: '代码',
      moves: '移动',
      sentence: '讲解',
      controls: '控制栏',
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
      title: '递归树',
      noCall: '没有圆盘，也就没有调用。',
      disks,
      trusted: '不管怎么移',
      moves: briefMoves,
      calls: (calls) => `${exact(calls)} 次调用`,
      repeated: '与之前的调用重复',
      lookInsideHint: '看看里面',
      trail: '递归树中这一部分的上层调用',
      moreAbove: (calls) => `另 ${calls} 层`,
      status: { done: '已完成', waiting: '等待中', current: '当前', future: '未开始' },
      call: ({ n, from, to }, moves) =>
        `调用：把 ${disks(n)}${route(from, to)}，共 ${exactMoves(moves)}`,
      move: ({ disk, from, to }, move) =>
        `第 ${exactMoves(move)}：把 ${disk} 号盘${route(from, to)}`,
      isTrusted: '已信任',
      selection: '选中的调用',
      movesOfCall: (before, moves) =>
        moves === 0n
          ? '没有移动'
          : moves > 9999n || before > 9999n
            ? exactMoves(moves)
            : `第 ${range(before + 1n, before + moves)} 次移动`,
      goHere: '跳到这',
      trust: '信任',
    },

    bits: {
      title: '移动序号的二进制表示',
      waiting: '最右边的 1 决定移动哪个盘。',
      explain: (disk) => `最右边的 1 在第 ${disk} 位，所以移动 ${disk} 号盘。`,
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
      title: (solver, language) => `${solver}解法${language ? `（${language}）` : ''}`,
      language: '语言',
      languages: {
        python: 'Python',
        java: 'Java',
        c: 'C',
        cpp: 'C++',
        javascript: 'JavaScript',
        pseudocode: '伪代码',
      },
      order: '参数顺序',
      orders: { 'spare-target': '中转、目标', 'target-spare': '目标、中转' },
      listing: '代码',
      yours: '你的程序',
      open: '编辑',
      openProgram: '打开完整的程序，修改并运行',
      copyProgram: '复制完整程序',
      returned: '已返回',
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
      tooLong: (limit) =>
        `内容太长，无法复制或下载：按这种格式，列表会超过 ${exact(limit)} 个字符。`,
    },

    copy: {
      label: '复制',
      done: '已复制',
      denied: '浏览器不允许自动复制。请选中文字，手动复制。',
    },

    controls: {
      back: '后退',
      play: '播放',
      pause: '暂停',
      replay: '重播',
      step: '单步',
      dontCare: '不管怎么移',
      lookInside: '看看里面',
      more: '更多',
      restart: '重来',
      finishCall: '完成当前调用',
      end: '结尾',
      speed: '速度',
      factor: (speed) => `${speed}×`,
      rate: (speed) => `${exact(speed)} 次/秒`,
      stops: '停在',
      stopsAt: { all: '每一步', moves: '每次移动' },
      disks: '圆盘',
      fewerDisks: '减一个盘',
      moreDisks: '加一个盘',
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
        toggle: '播放或暂停',
        step: '单步',
        back: '后退',
        dontCare: '不管怎么移',
        lookInside: '对下一个调用看看里面',
        finishCall: '完成当前调用',
        restart: '重来',
        end: '跳到结尾',
        faster: '加速',
        slower: '减速',
        moreDisks: '加一个盘',
        fewerDisks: '减一个盘',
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
        togglePegs: '显示或隐藏柱',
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
