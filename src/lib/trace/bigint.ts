export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);

export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

export const clamp = (value: bigint, low: bigint, high: bigint): bigint =>
  max(low, min(value, high));
