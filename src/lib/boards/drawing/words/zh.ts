import { exact } from '$lib/ui/numbers';
import type { en } from './en';

export const zh: typeof en = {
  strokes: (drawn, all) => `共 ${exact(all)} 笔，已画 ${exact(drawn)} 笔。`,
  filled: (drawn, all) => `圆点和填充图形共 ${exact(all)} 个，已画 ${exact(drawn)} 个。`,
  part: (first, last) =>
    first === last
      ? `这次调用画第 ${exact(first)} 笔。`
      : `这次调用画第 ${exact(first)} 到 ${exact(last)} 笔。`,
  turtle: (x, y, heading) => `海龟在 (${x}, ${y})，朝向为从正东逆时针转 ${heading}°。`,
  drew: (strokes) => `它画了 ${exact(strokes)} 笔。`,
};
