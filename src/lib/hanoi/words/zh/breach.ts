import type { Breach } from '$lib/hanoi/rules';
import { closeUp } from '$lib/ui/phrases/zh';
import { peg } from './phrases';

/** Why a move is not allowed, with the rule that it breaks. */
export function breach(found: Breach, pegs: readonly string[]): string {
  const name = (index: number): string => peg(pegs[index] ?? '');
  const [from, to] = [name(found.from), name(found.to)];
  switch (found.kind) {
    case 'empty':
      return `${from}上没有圆盘可拿。`;
    case 'no-such-disk':
      return `没有 ${found.disk} 号盘，无法移动。`;
    case 'elsewhere':
      return closeUp(`${found.disk} 号盘不能从 ${from}移到 ${to}：它在 ${name(found.peg)}上。`);
    case 'buried':
      return `${found.disk} 号盘被 ${found.other} 号盘压着，只有最上面的盘才能移动。`;
    case 'smaller':
      return closeUp(`${found.disk} 号盘不能放到 ${to}的 ${found.other} 号盘上：大盘不能压小盘。`);
    case 'same-peg':
      return closeUp(`${found.disk} 号盘已经在 ${to}上了：要移就得移到另一根柱。`);
    case 'route':
      return closeUp(`圆盘不能从 ${from}直接移到 ${to}。`);
  }
}
