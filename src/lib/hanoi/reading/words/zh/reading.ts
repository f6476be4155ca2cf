import type { Choice, Labels, Order, Unread } from '$lib/hanoi/reading/types';
import { exact } from '$lib/ui/numbers';
import { either, exactMoves } from '$lib/ui/phrases/zh';

/** Why there is no verdict, and what to do about it. */
export function unread(found: Unread): string {
  if (found.kind === 'none') {
    return '没有找到任何移动。请把每次移动输出成“把 1 号盘从 A 移到 C”的样子，或给出格式，例如“{from} {to}”。';
  }
  const line = `第 ${exact(found.line)} 行“${found.text}”`;
  switch (found.reason) {
    case 'incomplete':
      return `${line}像是一次移动，但不完整。请修改或删去这一行，或给出格式，例如“{from} -> {to}”。`;
    case 'other-pegs':
      return `${line}像是一次移动，但柱名的写法和其他行不同。请修改或删去这一行，或给出格式，例如“{from} -> {to}”。`;
    case 'numbers':
      return `${line}中看不出哪个数是盘号、序号或柱名。请给出格式，例如“{disk} {from} {to}”。`;
    case 'extra-peg':
      return `${line}中的柱名“${found.name}”不是 ${either(found.pegs)}。请修改这一行，或给出全部三根或四根柱的名称。`;
  }
}

const LABELS: Record<Labels, string> = {
  'from-1': '最小的盘编号为 1',
  'from-0': '最小的盘编号为 0',
  'largest-first': '盘从最大的开始编号',
  none: '这些数不是盘号',
};

const ORDERS: Record<Order, string> = {
  'from-to': '每次移动先写起点',
  'to-from': '每次移动先写终点',
  'disk-from-to': '第一个数是盘号',
  'from-disk-to': '第二个数是盘号',
  'from-to-disk': '最后一个数是盘号',
};

function assumption({ keep, skip, labels, order }: Choice): string {
  if (labels) return LABELS[labels];
  if (order) return ORDERS[order];
  return `第 ${(keep ?? skip ?? []).map(exact).join('、')} 行${keep ? '是' : '不是'}移动`;
}

export const reading = {
  twoReadings: '这段文字有两种读法。你指的是哪一种？',
  supposing: (choice: Choice): string => `如果${assumption(choice)}`,
  labels: {
    'from-1': '',
    'from-0': '列表中的盘从 0 开始编号，所以其中的 0 号盘在这里叫 1 号盘。',
    'largest-first': '列表中的盘从最大的开始编号，而这里的 1 号盘是最小的。',
    none: '',
  },
  shape: (template: string, count: number): string => `按“${template}”读出 ${exactMoves(count)}。`,
  pegs: (names: readonly string[]): string => `各柱依次是 ${names.join('、')}。`,
  leftOut: (count: number): string => `略去了 ${exact(count)} 行：`,
  more: (count: number): string => `另有 ${exact(count)} 项`,
  moreThan: (count: number): string => `另有超过 ${exact(count)} 项`,
  run: (number: number, count: number, line: number): string =>
    `第 ${exact(number)} 次运行（共 ${exact(count)} 次），从第 ${exact(line)} 行开始`,
};
