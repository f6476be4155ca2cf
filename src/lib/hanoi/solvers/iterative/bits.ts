import type { Peg, Tower } from '$lib/hanoi/tower';

/** A move's disk is 1 plus the number of zeros that end its number in binary. */
export const diskOfMove = (move: bigint): number => (move & -move).toString(2).length;

/**
 * Each disk circles the pegs one way. The largest goes straight to the target, and directions
 * alternate from there. Disk d moves first at move 2^(d−1), then every 2^d moves.
 */
export function pegAfter(moves: bigint, disk: number, { n, source, spare, target }: Tower): Peg {
  const turns = ((moves + (1n << BigInt(disk - 1))) >> BigInt(disk)) % 3n;
  if (turns === 0n) return source;
  const straight = (n - disk) % 2 === 0;
  return straight === (turns === 1n) ? target : spare;
}
