import { bodyOf, type Call, type Step } from '$lib/trace/run';
import { isHidden, type Trust } from '$lib/trace/trust';

/** Of a loop's thousands of helpers, no more are counted. */
const MOST_HIDDEN = 100;

/** What the tree draws for a step. A helper is nothing, and a call that is only passing is those inside it. */
export function* visibleOf(step: Step, trust: Trust): Generator<Step> {
  if (step.kind === 'call' && step.role === 'passing') yield* visibleIn(step, trust);
  else if (!isHidden(trust, step)) yield step;
}

export function* visibleIn(call: Call, trust: Trust): Generator<Step> {
  for (const step of bodyOf(call)) yield* visibleOf(step, trust);
}

/** The first of the helpers that are folded into a call. */
export function hiddenIn(call: Call, trust: Trust): Call[] {
  const hidden: Call[] = [];
  for (let index = 0, step; index < MOST_HIDDEN && (step = call.body?.at(index)); index++)
    if (step.kind === 'call' && isHidden(trust, step)) hidden.push(step);
  return hidden;
}

/** A main program that only makes one call takes no row of the tree. */
export function topOf(first: Call): Call {
  const only = first.body?.length === 1 ? first.body.at(0) : undefined;
  const isBare = only?.kind === 'call' && (!only.role || only.role === 'passing');
  return isBare && (first.level === 1 || first.role === 'passing') ? topOf(only) : first;
}
