import { group } from 'd3';
import type { Shape } from './shapes';

/**
 * Numbers the element that draws each shape. A shape keeps its element, so that it glides. With
 * `recycles`, a new shape takes that of one which has gone, which costs less than building it.
 */
export function slotKeeper(): (shapes: readonly Shape[], recycles: boolean) => Map<Shape, number> {
  let slots = new Map<Shape, number>();
  let count = 0;
  return (shapes, recycles) => {
    const known = new Map([...slots].map(([{ key }, slot]) => [key, slot]));
    const staying = new Set(shapes.map(({ key }) => key));
    const gone = recycles ? [...slots].filter(([{ key }]) => !staying.has(key)) : [];
    const free = group(gone.reverse(), ([{ kind }]) => kind);
    slots = new Map(
      shapes.map((shape) => [
        shape,
        known.get(shape.key) ?? free.get(shape.kind)?.pop()?.[1] ?? count++,
      ]),
    );
    return slots;
  };
}
