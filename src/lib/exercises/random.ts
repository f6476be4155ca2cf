import { shuffler } from 'd3';

/** Short enough to read out in a link. */
export const freshSeed = (): number => Math.floor(Math.random() * 100_000);

export const shuffled = <T>(items: readonly T[], random: () => number): T[] =>
  shuffler(random)([...items]);

export function pick<T>(items: readonly T[], random: () => number): T {
  const [item] = shuffled(items, random);
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

/** A game's first attempt has the seed itself, so that a seed always begins with the same questions. */
export const seedOfAttempt = (seed: number, attempt: number): number => seed + attempt * 7919;
