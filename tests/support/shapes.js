import { expect } from 'vitest';
import { TAG_HEIGHT } from '$lib/player/board/shapes';
import { textWidth } from '$lib/player/layout/text';

function boundsOf(shape) {
  if (shape.kind === 'box' || shape.kind === 'bundle') return shape;
  const width = textWidth(shape.text) + (shape.kind === 'tag' ? 16 : 0);
  const height = shape.kind === 'tag' ? TAG_HEIGHT : 14;
  return { x: shape.x - (shape.anchor ? 0 : width / 2), y: shape.y - height / 2, width, height };
}

export function expectInside(shapes, size) {
  const solid = shapes
    .filter(({ kind }) => kind !== 'path')
    .map((shape) => ({ ...shape, ...boundsOf(shape) }));
  const isInside = ({ x, y, width, height }) =>
    x > -0.01 &&
    y >= 0 &&
    width > 0 &&
    height > 0 &&
    x + width < size.width + 0.01 &&
    y + height <= size.height;
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const apart = solid.filter(({ kind }) => kind !== 'bundle');
  expect({
    outside: solid.filter((shape) => !isInside(shape)),
    overlapping: apart.filter((a, index) =>
      apart.some((b, other) => other < index && overlap(a, b)),
    ),
    tooMany: shapes.length > 300,
    repeatedKeys: shapes.length - new Set(shapes.map(({ key }) => key)).size,
  }).toEqual({ outside: [], overlapping: [], tooMany: false, repeatedKeys: 0 });
}
