import { BUNDLE_LABEL_PX, type Rectangle } from '$lib/player/board/shapes';
import type { Size } from '$lib/ui/size';
import type { Extent } from './marks';

/** Room for the turtle, and for a bundle's outline. */
const MARGIN = 16;
const BUNDLE_PADDING = 8;
/** Above a bundle's figure, so that its label covers neither that nor the turtle. */
const BUNDLE_HEADROOM = 20;
const TOP_MARGIN = BUNDLE_HEADROOM + BUNDLE_LABEL_PX;

/** From the turtle's coordinates to the panel's. The whole figure fits, so nothing moves as it grows. */
export class Projection {
  /** The panel's pixels to one of the turtle's window. */
  readonly zoom: number;
  private readonly middle: readonly [number, number];
  private readonly centre: readonly [number, number];

  constructor(
    { left, right, top, bottom }: Extent,
    readonly scale: readonly [number, number],
    readonly size: Size,
  ) {
    const zoom = Math.min(
      Math.max(1, size.width - 2 * MARGIN) / (right - left),
      Math.max(1, size.height - MARGIN - TOP_MARGIN) / (bottom - top),
    );
    this.zoom = Number.isFinite(zoom) ? zoom : 1;
    this.middle = [(left + right) / 2, (top + bottom) / 2];
    this.centre = [size.width / 2, (size.height + TOP_MARGIN - MARGIN) / 2];
  }

  point(x: number, y: number): [number, number] {
    return this.fromWindow(x * this.scale[0], -y * this.scale[1]);
  }

  bundleRound({ left, right, top, bottom }: Extent): Rectangle {
    const [x, y] = this.fromWindow(left, top);
    return {
      x: x - BUNDLE_PADDING,
      y: y - BUNDLE_HEADROOM,
      width: (right - left) * this.zoom + 2 * BUNDLE_PADDING,
      height: (bottom - top) * this.zoom + BUNDLE_HEADROOM + BUNDLE_PADDING,
    };
  }

  private fromWindow(x: number, y: number): [number, number] {
    const { zoom, middle, centre } = this;
    return [centre[0] + (x - middle[0]) * zoom, centre[1] + (y - middle[1]) * zoom];
  }
}

const tenths = (number: number): number => Math.round(number * 10) / 10;

export const pointText = ([x, y]: readonly [number, number]): string => `${tenths(x)} ${tenths(y)}`;
