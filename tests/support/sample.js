import { randomLcg, shuffler } from 'd3';

/** `npm run test:full` takes every case of the long sweeps. Playwright has no modes. */
export const FULL =
  import.meta.env?.MODE === 'full' || process.env.npm_lifecycle_event === 'test:full';

/** A share of the items, the same at every run. Each `name` picks differently. */
export function sample(items, share, name = '') {
  if (FULL) return [...items];
  const seed = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 2 ** 31, 1);
  const shuffled = shuffler(randomLcg(seed))([...items]);
  return shuffled.slice(0, Math.ceil(shuffled.length * share));
}
