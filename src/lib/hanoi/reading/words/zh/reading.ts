import type { Unread } from '$lib/hanoi/reading/types';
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

export const reading = {
  shape: (template: string, count: number): string => `按“${template}”读出 ${exactMoves(count)}。`,
  pegs: (names: readonly string[]): string => `各柱依次是 ${names.join('、')}。`,
  leftOut: (count: number): string => `略去了 ${exact(count)} 行：`,
  more: (count: number): string => `另有 ${exact(count)} 项`,
  moreThan: (count: number): string => `另有超过 ${exact(count)} 项`,
  run: (number: number, count: number, line: number): string =>
    `第 ${exact(number)} 次运行（共 ${exact(count)} 次），从第 ${exact(line)} 行开始`,
};
