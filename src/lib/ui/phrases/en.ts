import { brief, durationOf, exact } from '../numbers';

export const counted = (count: bigint | number, noun: string): string =>
  `${exact(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const briefMoves = (moves: bigint): string =>
  moves === 1n ? '1 move' : `${brief(moves)} moves`;

export const either = (choices: readonly string[]): string =>
  choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;

const THOUSANDS = ['million', 'billion', 'trillion', 'quadrillion', 'quintillion', 'sextillion'];

export function duration(seconds: bigint): string {
  const { amount, unit } = durationOf(seconds);
  if (unit === 'second') return counted(amount, unit);
  // The largest named power of a thousand that leaves at least two digits.
  const scale = Math.min(Math.floor((String(amount).length - 2) / 3), THOUSANDS.length + 1);
  if (scale < 2) return `about ${counted(amount, unit)}`;
  const power = 1000n ** BigInt(scale);
  return `about ${exact((amount + power / 2n) / power)} ${THOUSANDS[scale - 2]} ${unit}s`;
}
