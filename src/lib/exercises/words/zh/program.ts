import type { program as en } from '../en/program';

export const program: typeof en = {
  askNext: (name) => `下一次对 ${name} 的调用是哪一个？`,
  askReturn: (call) => `${call} 会返回什么？`,
  isNext: (call) => `对，下一个是 ${call}。`,
  returns: (call, result) => `对，${call} 返回 ${result}。`,
  othersResult: (call, result) => `不对：${result} 是 ${call} 的返回值。再试一次。`,
  later: (call) => `${call} 确实会被调用，但在它之前还有别的调用。再试一次。`,
  waiting: (call) => `${call} 已经开始，现在还在栈上。再试一次。`,
  done: (call) => `${call} 已经返回了。再试一次。`,
  wrong: '不对，再试一次。',
};
