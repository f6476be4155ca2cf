import { disks } from '$lib/hanoi/words/zh/phrases';
import type { en } from './en';

export const zh: typeof en = {
  measures: { moves: '移动', calls: '调用总数', depth: '调用栈深度' },
  axis: '圆盘',
  chart: (measure, most) => `1 到 ${disks(most)}时的“${measure}”。具体数值见下表。`,
};
