import { entryOf, isInside, type Call, type Span } from '$lib/trace/run';
import { isTrusted, type Trust } from '$lib/trace/trust';
import { greatest } from 'd3';
import type { Size } from '$lib/ui/size';
import { visibleIn } from './visible';
import { wholeOf, windowAt, type Branch } from './window';

/** Enough for any recursive body, and a loop's thousands are not all looked at. */
const STEPS_COMPARED = 7;

/** The part of a branch that draws a call, if any does. */
function branchFor(branch: Branch, call: Call): Branch | undefined {
  if (branch.step.start === call.start) return branch;
  const child = branch.children.find(({ step }) => isInside(step, entryOf(call)));
  return child && branchFor(child, call);
}

const lengthOf = ({ start, end }: Span): number => Number(end - start);

/** The longest open call among a call's first few steps. */
function mainCallIn(call: Call, trust: Trust): Call | undefined {
  const open: Call[] = [];
  let seen = 0;
  for (const step of visibleIn(call, trust)) {
    if (step.kind === 'call' && !isTrusted(trust, step)) open.push(step);
    if (++seen === STEPS_COMPARED) break;
  }
  return greatest(open, lengthOf);
}

/** Going down from a call that does not fit whole, the last one that does not. */
function lowestTooLarge(call: Call, trust: Trust, room: Size): Call {
  const below: Call[] = [];
  for (let inner = mainCallIn(call, trust); inner; inner = mainCallIn(inner, trust)) {
    below.push(inner);
  }
  return below.findLast((inner) => !wholeOf(inner, trust, room)) ?? call;
}

/**
 * The levels of calls that do not fit whole are grouped into bands, each as deep as a window, and
 * the calls of a band share the window of its top. Bands are counted from the bottom, because that
 * is where a run spends its steps.
 */
function bandWindow(
  calls: readonly Call[],
  trust: Trust,
  room: Size,
  position: bigint,
): Branch | undefined {
  const current = calls.at(-1);
  if (!current) return undefined;
  const lowest = lowestTooLarge(current, trust, room);
  const levels = windowAt(lowest, trust, room, position).rows - 1;
  const fromTop = levels - ((lowest.level - current.level) % Math.max(levels, 1));
  for (const root of calls.slice(-fromTop)) {
    const branch = windowAt(root, trust, room, position);
    if (branchFor(branch, current)?.shape === 'open') return branch;
  }
  return undefined;
}

/** Bands follow the longest calls. A shorter one stays in its caller's window, if it is open there. */
function windowAround(
  calls: readonly Call[],
  trust: Trust,
  room: Size,
  position: bigint,
): Branch | undefined {
  const [caller, current] = [calls.at(-2), calls.at(-1)];
  const main = caller && mainCallIn(caller, trust);
  if (current && main && lengthOf(current) < lengthOf(main)) {
    const branch = bandWindow(calls.slice(0, -1), trust, room, position);
    if (branch && branchFor(branch, current)?.shape === 'open') return branch;
  }
  return bandWindow(calls, trust, room, position);
}

/**
 * The part of the tree to draw around the current call, which is the last of `calls`: the largest
 * subtree that fits whole, or failing that the window of the call's band. It depends on nothing
 * but these arguments, so that a link draws what its sender saw.
 */
export function chooseWindow(
  calls: readonly Call[],
  trust: Trust,
  room: Size,
  position = 0n,
): Branch | undefined {
  const everything = calls[0] && wholeOf(calls[0], trust, room);
  if (everything) return everything;

  const tooLarge = calls.findLastIndex((call) => !wholeOf(call, trust, room));
  const around = windowAround(calls.slice(0, tooLarge + 1), trust, room, position);
  const largest = calls[tooLarge + 1];
  // A small call that its caller's window shows in full needs no window of its own.
  if (!largest || (around && branchFor(around, largest)?.whole)) return around;
  return wholeOf(largest, trust, room);
}
