import type { Path } from '$lib/player/board/shapes';
import type { Pose } from '$lib/recording/recorded-drawing';
import { groups } from 'd3';
import { countBy } from './marks';
import type { Palette } from './palette';
import { pointText, type Projection } from './projection';

/** Of more than this, as when each branch has a clone, only the one that last moved is shown. */
const MAX_TURTLES = 8;
/** An arrowhead that points along x. */
const CORNERS = [
  [10, 0],
  [-6, 6.5],
  [-2.5, 0],
  [-6, -6.5],
] as const;
const RADIUS = 12;

/** Gives the turtles to show at a time. The last is the one that last moved. */
export function posesIn(poses: readonly Pose[]): (time: number) => Pose[] {
  const byTurtle = groups(poses, ({ turtle }) => turtle).map(([, own]) => own);
  const lists = byTurtle.length > MAX_TURTLES ? [poses] : byTurtle;
  return (time) =>
    lists.flatMap((own) => own[countBy(own, time) - 1] ?? []).sort((a, b) => a.time - b.time);
}

/** Nothing for a turtle that has wandered off the figure with its pen up. */
export function turtlePaths(
  pose: Pose,
  isActive: boolean,
  projection: Projection,
  palette: Palette,
): Path[] {
  const { size, scale } = projection;
  const [x, y] = projection.point(pose.x, pose.y);
  if (!(Math.min(x, y, size.width - x, size.height - y) >= RADIUS)) return [];
  const heading = (pose.heading * Math.PI) / 180;
  const angle = Math.atan2(-Math.sin(heading) * scale[1], Math.cos(heading) * scale[0]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corners = CORNERS.map(([ahead, aside]) =>
    pointText([x + ahead * cos - aside * sin, y + ahead * sin + aside * cos]),
  );
  const path = {
    kind: 'path',
    tone: isActive ? 'accent' : 'plain',
    d: `M${corners.join('L')}Z`,
  } as const;
  const colour = isActive || palette.isPainted ? palette.accent : undefined;
  return [
    { ...path, key: `rim ${pose.turtle}`, colour: palette.paper, width: 3 },
    { ...path, key: `turtle ${pose.turtle}`, colour, isFilled: true },
  ];
}
