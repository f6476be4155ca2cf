import type { Peg, Pegs } from './tower';

/** A move that someone wants to make. Without a disk, it is whichever is on top. */
export interface Attempt {
  readonly disk?: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** Whether a disk may go straight from one peg to another. */
export type Routes = (from: Peg, to: Peg) => boolean;

/** The rule that a move breaks. */
export type Breach = { readonly from: Peg; readonly to: Peg } & (
  | { readonly kind: 'empty' }
  | { readonly kind: 'no-such-disk' | 'same-peg' | 'route'; readonly disk: number }
  | { readonly kind: 'elsewhere'; readonly disk: number; readonly peg: Peg }
  | { readonly kind: 'buried' | 'smaller'; readonly disk: number; readonly other: number }
);

export const pegOf = (pegs: Pegs, disk: number): Peg =>
  pegs.findIndex((disks) => disks.includes(disk));

/** Undefined for a legal move. */
export function breachOf(pegs: Pegs, attempt: Attempt, routes?: Routes): Breach | undefined {
  const { from, to } = attempt;
  const top = pegs[from]?.at(-1);
  const disk = attempt.disk ?? top;
  if (disk === undefined) return { kind: 'empty', from, to };
  if (disk !== top) {
    const peg = pegOf(pegs, disk);
    if (peg < 0) return { kind: 'no-such-disk', disk, from, to };
    if (peg !== from || top === undefined) return { kind: 'elsewhere', disk, peg, from, to };
    return { kind: 'buried', disk, other: top, from, to };
  }
  if (from === to) return { kind: 'same-peg', disk, from, to };
  if (routes && !routes(from, to)) return { kind: 'route', disk, from, to };
  const below = pegs[to]?.at(-1) ?? Infinity;
  return below < disk ? { kind: 'smaller', disk, other: below, from, to } : undefined;
}

/** The pegs once the top `count` disks of one are on another. */
export function carried(pegs: Pegs, { from, to }: Attempt, count = 1): Pegs {
  const after = pegs.map((disks) => [...disks]);
  after[to]?.push(...(after[from]?.splice(-count) ?? []));
  return after;
}

export const allOn = (pegs: Pegs, target: Peg): boolean =>
  pegs.every((disks, peg) => peg === target || disks.length === 0);
