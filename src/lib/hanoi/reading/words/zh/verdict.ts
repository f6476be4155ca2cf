import type { Outcome } from '$lib/hanoi/reading/judge';
import { exact } from '$lib/ui/numbers';
import { breach } from '$lib/hanoi/words/zh/breach';
import { closeUp, exactMoves } from '$lib/ui/phrases/zh';
import { disks, peg } from '$lib/hanoi/words/zh/phrases';

const named = (pegs: readonly string[], index: number): string => peg(pegs[index] ?? '');

function solved(outcome: Outcome, pegs: readonly string[]): string {
  const { from, to, moves, minimal, fewest } = outcome;
  const route = to === undefined ? '移完了' : `从 ${named(pegs, from)}移到了 ${named(pegs, to)}`;
  const length = minimal ? '这是最少的次数。' : `这不是最少的次数：${exact(fewest)} 次就够了。`;
  return `用 ${exactMoves(moves)}把 ${disks(outcome.disks)}${route}。${length}`;
}

function illegal(outcome: Outcome, pegs: readonly string[]): string {
  const { move = 1, breach: found, from, startInferred } = outcome;
  const start = named(pegs, from);
  return [
    `按 ${disks(outcome.disks)}从 ${start}开始算，第 ${exact(move)} 次移动违反了规则。`,
    found && breach(found, pegs),
    found?.kind === 'no-such-disk' && found.disk < 1 && '最小的是 1 号盘。',
    startInferred && move > 1 && `如果塔起初不在 ${start}上，那么错的是第 1 次移动。`,
  ]
    .filter(Boolean)
    .join('');
}

function unfinished(outcome: Outcome, pegs: readonly string[]): string {
  const { from, to, moves, towerOn } = outcome;
  const [tower, start] = [disks(outcome.disks), named(pegs, from)];
  if (moves === 0) return `尚未完成：没有任何移动，${tower}还在 ${start}上。`;
  const lead = `尚未完成：没有违反规则，但 ${exactMoves(moves)}之后，`;
  if (towerOn === from) return `${lead}${tower}又回到了起初的 ${start}上。`;
  if (to === undefined) return `${lead}${start}的 ${tower}还没有全部移到同一根柱上。`;
  if (towerOn === undefined)
    return `${lead}${start}的 ${tower}还没有全部移到 ${named(pegs, to)}上。`;
  return `${lead}${tower}在 ${named(pegs, towerOn)}上，而不在 ${named(pegs, to)}上。`;
}

export const verdict = (outcome: Outcome, pegs: readonly string[]): string =>
  closeUp({ solved, illegal, unfinished }[outcome.verdict](outcome, pegs));
