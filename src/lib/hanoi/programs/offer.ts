import type { Program } from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import { largeCallIn, type LargeCall } from '../size/large-call';
import { withSmallerSize } from '../size/smaller';
import { withFirstCall } from './first-call';
import type { ProgramReport } from './judge-program';

/** A change that makes a program worth watching. */
export interface Offer extends Pick<Program, 'source' | 'input'> {
  readonly kind: 'call' | 'smaller';
  /** The call that is added, or the size that is replaced. */
  readonly subject: string;
}

function smallerOffer(large: LargeCall | undefined, recording: Recording): Offer | undefined {
  const smaller = large && withSmallerSize(large, recording);
  if (!smaller) return undefined;
  const { size, source, input } = smaller;
  return { kind: 'smaller', subject: `${size}`, source, input };
}

/** For a program that is still running, inside a call that is too large. */
export function offerWhileRunning(recording: Recording): Offer | undefined {
  const large = largeCallIn(recording);
  return large?.call.ending ? undefined : smallerOffer(large, recording);
}

export function offerFor({ recording, solver }: ProgramReport): Offer | undefined {
  const { ending, calls, cuts, program } = recording;
  const mayLackCall = ending.kind === 'finished' || (ending.kind === 'error' && calls.length === 0);
  const added = mayLackCall && !solver ? withFirstCall(recording) : undefined;
  if (added)
    return { kind: 'call', subject: added.call, source: added.source, input: program.input };

  const isLimit = ending.kind === 'limit' || ending.kind === 'stopped' || cuts.output < Infinity;
  return isLimit || solver ? smallerOffer(largeCallIn(recording), recording) : undefined;
}
