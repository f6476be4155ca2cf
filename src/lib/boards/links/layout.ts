import { textWidth, truncate } from '$lib/player/layout/text';
import type { Size } from '$lib/ui/size';
import type { LinkedNode } from './node';
import type { Instant } from './outermost';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where things are in the panel. */
export interface Layout {
  /** The middles of the nodes that are in view. */
  readonly points: ReadonlyMap<LinkedNode, Point>;
  readonly radius: number;
  /** Where a link ends that is null, or that leads out of view. */
  stubOf(node: LinkedNode, rank: number): Point;
  /** Marks for what lies out of view, other than at the end of a link. */
  readonly gaps: readonly Point[];
}

/** Gives nodes their places from one outermost call's start until the next one's. */
export interface Arrangement {
  /** What does not fit is left out, but never the first of `foci`. */
  layout(instant: Instant, foci: readonly LinkedNode[], size: Size): Layout;
  /** The width that it needs to be seen whole. */
  readonly width: number;
}

/** The largest that fits is used. */
export const RADII = [20, 16, 13] as const;
export const LEAST_RADIUS = 13;
/** From a node's edge to the middle of a stub's mark. */
export const STUB_PX = 15;
/** Above the first nodes, for a bundle and its label. */
export const TOP_PX = 25;
const MAX_TEXT_PX = 96;

export const nodeText = (node: LinkedNode, time: number): string =>
  truncate(node.textAt(time), MAX_TEXT_PX);

/** The width that a node's text needs. */
export const roomFor = (node: LinkedNode, time: number): number =>
  textWidth(nodeText(node, time)) + 8;

/** A node is round if its text allows, and otherwise has room for its round ends. */
export const nodeWidth = (room: number, radius: number): number =>
  room <= 2 * radius + 1 ? 2 * radius : room + 6;
