import { exact } from '$lib/ui/numbers';
import type { en } from './en';

export const zh: typeof en = {
  title: '比较两种解法',
  sides: ['左侧解法', '右侧解法'],
  progress: (moves, total) => `${exact(moves)} / ${exact(total)}`,
  finished: '已完成',
  watch: '查看调用',
};
