import { LIMITS } from '$lib/recording/limits';
import type { mistake as en } from '../en/mistake';

const quoted = (text: string): string => (text ? `“${text}”` : '空');

export const mistake: typeof en = {
  innerRight: (call, _, answers) =>
    `不管怎么做：${call} 的内部调用${answers.length > 0 ? `给出 ${answers.join('、')}，` : ''}是对的。`,
  noInner: (call) => `${call} 没有内部调用。`,
  wrong: (call) => `${call} 不对。`,
  throughHelper: (call, helper) => `${call} 把工作交给了 ${helper}，那些调用无法判断对错。`,
  outside: (call, inner, result) =>
    `${call} 调用了题目范围之外的 ${inner}${result === undefined ? '' : `，得到 ${result}`}。`,
  returnsNothing: (due) => `它没有返回值，而应该返回 ${due}。`,
  differs: {
    result: (given, due) => `它返回 ${given}，而不是 ${due}。`,
    arguments: (given, due) => `它留下 ${given}，而不是 ${due}。`,
    output: (given, due) => `它的输出是${quoted(given)}，应该是${quoted(due)}。`,
    moves: (given, due) => `它的移动是 ${given || '空'}，应该是 ${due || '空'}。`,
  },

  again: (ancestor, call, line, isDirect) =>
    `${ancestor} ${isDirect ? '' : '间接地'}在第 ${line} 行调用了 ${call}。`,
  noProgress: '又是同一个问题，所以永远不会结束。',
  noBase: '又是同一个问题，而函数没有基本情况来让它停下。',
  goes: (name, values) => `${name} 依次是 ${values} …，`,
  callsGo: (calls) => `调用依次是 ${calls} …，`,
  courses: {
    'steps-over': (test) => `跳过了基本情况 ${test}。`,
    passes: (test) => `经过 ${test} 却没有停下。这种情形是否在调用之前就返回了？`,
    'moves-away': (test) => `离条件 ${test} 越来越远。`,
    approaches: (test) => `在接近 ${test}，但还需要超过 ${LIMITS.depth} 层调用。`,
    shrinks: () => `规模在变小，但需要超过 ${LIMITS.depth} 层调用。`,
    'no-test': () => '没有什么能让它停下：这个函数没有基本情况。',
    unknown: () => `${LIMITS.depth} 层调用之内都没有遇到基本情况。`,
  },
  gets: (call, result, line) =>
    `${call} 在第 ${line} 行从内部调用得到 ${result}，之后却没有返回值。`,
  dropped: '答案被丢掉了。是不是少了 return？',

  find: {
    start: '帮我找错',
    question: (number) => `第 ${number} 问`,
    did: {
      returns: (call, text) => `${call} 给出了 ${text}。`,
      leaves: (call, text) => `${call} 结束时 ${text}。`,
      prints: (call, text) => `${call} 输出了“${text}”。`,
      nothing: (call) => `${call} 没有返回值，没有输出，也没有改变参数。`,
    },
    ask: '这对吗？',
    answers: { right: '对', wrong: '不对', unsure: '不确定' },
    undo: '撤销',
    stop: '关闭',
    noMistake: '那么递归本身符合你的本意。请检查传给它的参数，以及对它的结果的处理。',
    unsure: '没有一个确定是错的调用，就无法缩小范围。',
    found: (inner, isSure) =>
      inner === 0
        ? '它没有内部调用，所以错在这个基本情况。'
        : isSure
          ? '它的内部调用都对，所以错在它自己这一步：传下去的参数，或者对结果的处理。'
          : '错在它自己这一步，或者在你不确定的某个内部调用里。',
  },
};
