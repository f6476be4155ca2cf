import { min } from '$lib/trace/bigint';
import { entryOf } from '$lib/trace/run';
import { least, pairs, range } from 'd3';
import { lerp } from './lerp';
import type { TreeNode } from './tree';

/** Maps positions to fractions of the scrubber, and back. */
export interface Timeline {
  fractionAt(position: bigint): number;
  positionAt(fraction: number): bigint;
}

/** A range input loses precision past 2⁵³, so it holds this many parts and bigint does the rest. */
export const PARTS = 100_000;

export function evenTimeline(length: bigint): Timeline {
  const parts = BigInt(PARTS);
  return {
    fractionAt: (position) => (length === 0n ? 0 : Number((position * parts) / length) / PARTS),
    positionAt: (fraction) =>
      min((BigInt(Math.round(fraction * PARTS)) * length + parts / 2n) / parts, length),
  };
}

/** For a tree that shows whole: the thumb stands right under the effect that has just happened. */
export function timelineUnder(nodes: readonly TreeNode[], left: number, right: number): Timeline {
  const stops = nodes
    .flatMap(({ step, shape, x }): { position: bigint; x?: number }[] =>
      shape === 'open'
        ? [{ position: entryOf(step) }, { position: step.end }]
        : [{ position: step.end, x }],
    )
    .sort((a, b) => Number(a.position - b.position));

  // Calls and returns share out the gaps between effects.
  const anchors = stops.flatMap(({ x }, index) => (x === undefined ? [] : [{ index, x }]));
  const ends = [{ index: 0, x: left }, ...anchors, { index: stops.length - 1, x: right }];
  const xs = pairs(ends).flatMap(([a, b]) =>
    range(b.index - a.index).map((i) => lerp(a.x, b.x, i / (b.index - a.index))),
  );
  const fractions = new Map(
    stops.map(({ position }, i) => [position, ((xs[i] ?? right) - left) / (right - left)]),
  );
  return {
    fractionAt: (position) => fractions.get(position) ?? 0,
    positionAt: (fraction) => least(fractions, ([, at]) => Math.abs(at - fraction))?.[0] ?? 0n,
  };
}

/** The thumb's width, and so how far its centre stays from the scrubber's ends, with the margin. */
export const THUMB_PX = 18;
