import { isInside, type Call } from './run';

/** Which calls are taken as one step, and which are open. */
export interface Trust {
  /** Levels of calls that are open, counted from the first call. Infinity opens them all. */
  readonly depth: number;
  /** Exceptions to `depth`, by the call's start: true is trusted, false is open. */
  readonly overrides: ReadonlyMap<bigint, boolean>;
  /** A position that a jump went to. The calls around it are open until the next such jump. */
  readonly reveal?: bigint;
}

export const trustBelow = (depth: number): Trust => ({ depth, overrides: new Map() });

export function isTrusted(trust: Trust, call: Call): boolean {
  // A run starts inside its first call, so that one is always open.
  if (call.level === 1) return false;
  if (trust.reveal !== undefined && isInside(call, trust.reveal)) return false;
  return trust.overrides.get(call.start) ?? call.level > trust.depth;
}

export function withTrust(trust: Trust, call: Call, trusted: boolean): Trust {
  const overrides = new Map(trust.overrides);
  if (trusted === call.level > trust.depth) overrides.delete(call.start);
  else overrides.set(call.start, trusted);

  // Cutting the revealed path just above the call keeps its callers open.
  const cut = trusted && trust.reveal !== undefined && isInside(call, trust.reveal);
  return { depth: trust.depth, overrides, reveal: cut ? call.start : trust.reveal };
}

/** Whether a run that is this many calls deep has a trusted call. */
export const trustsAny = ({ depth, overrides }: Trust, runDepth: number): boolean =>
  depth < runDepth || [...overrides.values()].includes(true);
