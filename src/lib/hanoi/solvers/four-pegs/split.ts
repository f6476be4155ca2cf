/**
 * The smallest k that minimises 2·moves4(k) + moves3(n − k), for n of 2 or more.
 * A best split leaves r disks for three pegs, where r(r + 1)/2 is the first triangular number
 * that reaches n, and no best split leaves more.
 */
export function disksToPark(n: number): number {
  let rest = 1;
  while ((rest * (rest + 1)) / 2 < n) rest += 1;
  return Math.max(1, n - rest);
}
