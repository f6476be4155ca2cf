import { addressOf } from '../core/comparisons';
import { unsupported } from '../core/errors';
import { HashedKeys, type Hashed } from '../core/keys';
import type { Scope } from '../core/scope';
import { isLibrary, nameOf, type Type } from '../core/types';
import type { Cells, Pointer, Value } from '../core/values';

// libstdc++'s hash tables, so that a loop over one goes in the order that g++ would give.

const wide = (value: bigint): bigint => BigInt.asUintN(64, value);
const MULTIPLIER = 0xc6a4a7935bd1e995n;
const mixed = (value: bigint): bigint => value ^ (value >> 47n);

/** MurmurHash2, of 64 bits. */
function hashOfBytes(bytes: readonly number[]): bigint {
  let hash = 0xc70f6907n ^ wide(BigInt(bytes.length) * MULTIPLIER);
  for (let at = 0; at < bytes.length; at += 8) {
    const word = bytes
      .slice(at, at + 8)
      .reduceRight((sum, byte) => (sum << 8n) | BigInt(byte & 255), 0n);
    const part = at + 8 <= bytes.length ? wide(mixed(wide(word * MULTIPLIER)) * MULTIPLIER) : word;
    hash = wide((hash ^ part) * MULTIPLIER);
  }
  return mixed(wide(mixed(hash) * MULTIPLIER));
}

export function hashOf(value: Value, type: Type, scope: Scope): bigint {
  if (type.kind === 'integer') return wide(BigInt(value as number));
  if (type.kind === 'pointer') return BigInt(addressOf(value as Pointer, scope));
  if (isLibrary(type, 'string')) return hashOfBytes(value as number[]);
  if (type.kind !== 'real') return unsupported(`hashing ${nameOf(type)}`);
  const reals = type.bits === 64 ? Float64Array : Float32Array;
  return value === 0 ? 0n : hashOfBytes([...new Uint8Array(reals.of(Number(value)).buffer)]);
}

const SIZES = [
  13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697,
  1447153,
];

/** The newest bucket comes first, and in a bucket the newest item. */
export class GnuKeys extends HashedKeys {
  protected bucketOf(hash: Hashed['hash']): number {
    return Number(BigInt(hash) % BigInt(this.capacity));
  }

  protected all(): Hashed[] {
    return [...this.buckets.values()].reverse().flat();
  }

  protected place(hashed: Hashed, size: number): void {
    if (size > this.capacity || this.capacity === 1)
      this.rehash(SIZES.find((each) => each > this.capacity) ?? 2 * size + 1, true);
    this.link(hashed, true);
  }
}

export const doubtOrder = ({ table }: Cells, { symbols }: Scope): void => {
  if (table instanceof HashedKeys)
    table.doubt = () =>
      symbols.machine.note('A real build may go through this hash table in another order.');
};
