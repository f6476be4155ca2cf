import type { en } from './en';

export const zh: typeof en = {
  baseCase: '基本情况',
  memoHit: '命中备忘录',
  notBegun: '递归还没有开始。',
  unfolds: (call, expression) =>
    call === expression ? `将要计算 ${call}。` : `${call} 现在是 ${expression}。`,
};
