import { brief, durationOf, exact, type TimeUnit } from '../numbers';

/** Phrases leave a space beside a name, which is wrong when the name is itself Chinese. */
export const closeUp = (text: string): string =>
  text.replace(/(\p{Script=Han}) (?=\p{Script=Han})/gu, '$1');

export const exactMoves = (moves: bigint | number): string => `${exact(moves)} 次移动`;

export const briefMoves = (moves: bigint): string => `${brief(moves)} 次移动`;

export const either = (choices: readonly string[]): string =>
  choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join('、')} 或 ${choices.at(-1)}`;

const UNITS: Record<TimeUnit, string> = {
  year: '年',
  day: '天',
  hour: '小时',
  minute: '分钟',
  second: '秒',
};

export function duration(seconds: bigint): string {
  const { amount, unit } = durationOf(seconds);
  if (unit === 'second') return `${amount} ${UNITS[unit]}`;
  // The largest power of ten thousand that leaves at least two digits: 万, 亿, 万亿, 亿亿, 万亿亿.
  const scale = Math.max(Math.floor((String(amount).length - 2) / 4), 0);
  const name = '万'.repeat(scale % 2) + '亿'.repeat(Math.floor(scale / 2));
  const power = 10_000n ** BigInt(scale);
  return `约 ${(amount + power / 2n) / power} ${name}${UNITS[unit]}`;
}
