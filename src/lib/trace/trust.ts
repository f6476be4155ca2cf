import { isInside, type AnyStep, type Call } from './run';

/** Which calls are taken as one step, and which are open. */
export interface Trust {
  /** Levels of calls that are open, counted from the first call. Infinity opens them all. */
  readonly depth: number;
  /** Calls of this size or smaller are trusted. */
  readonly size?: number;
  /** Exceptions to those two, by the call's start: true is trusted, false is open. */
  readonly overrides: ReadonlyMap<bigint, boolean>;
  /** A position that a jump went to. The calls around it are open until the next such jump. */
  readonly reveal?: bigint;
}

export const trustBelow = (depth: number): Trust => ({ depth, overrides: new Map() });

const isTrustedByRule = ({ depth, size }: Trust, call: Call): boolean =>
  call.level > depth || !!call.role || (size !== undefined && (call.size ?? Infinity) <= size);

export function isTrusted(trust: Trust, call: Call): boolean {
  // A run starts inside its first call, so that one is always open.
  if (call.level === 1 || call.role === 'passing') return false;
  if (trust.reveal !== undefined && isInside(call, trust.reveal)) return false;
  return trust.overrides.get(call.start) ?? isTrustedByRule(trust, call);
}

/** A helper that nobody has opened is not seen at all. */
export const isHidden = (trust: Trust, step: AnyStep): boolean =>
  step.kind === 'call' && step.role === 'helper' && isTrusted(trust, step);

export function withTrust(trust: Trust, call: Call, trusted: boolean): Trust {
  const overrides = new Map(trust.overrides);
  if (trusted === isTrustedByRule(trust, call)) overrides.delete(call.start);
  else overrides.set(call.start, trusted);

  // Cutting the revealed path just above the call keeps its callers open.
  const cut = trusted && trust.reveal !== undefined && isInside(call, trust.reveal);
  return { ...trust, overrides, reveal: cut ? call.start : trust.reveal };
}

/** Whether a run that is this many calls deep has a trusted call. */
export const trustsAny = ({ depth, size, overrides }: Trust, runDepth: number): boolean =>
  depth < runDepth || size !== undefined || [...overrides.values()].includes(true);
