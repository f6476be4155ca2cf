import { bisectRight } from 'd3';
import type { DrawingEvent } from './events';

/** A stroke, a dot or a fill. */
export interface Mark {
  readonly kind: 'stroke' | 'dot' | 'fill';
  readonly time: number;
  readonly colour: string;
  /** In pixels. A fill has none. */
  readonly width: number;
  /** x and y by turns, in the turtle's coordinates. */
  readonly points: readonly number[];
  /** Higher ones cover lower ones. A fill lies under what was drawn since it was begun. */
  readonly order: number;
  /** When it was cleared away. */
  erased: number;
}

/** Where a turtle is, from a time on. */
export interface Pose {
  readonly time: number;
  readonly turtle: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

/** All that a program's turtles did. Each list is in the order of time. */
export class RecordedDrawing {
  readonly marks: Mark[] = [];
  readonly poses: Pose[] = [];
  readonly backgrounds: { readonly time: number; readonly colour: string }[] = [];
  /** The times at which something was cleared away. */
  readonly erasures: number[] = [];
  /** Pixels to a unit. A window redraws its whole figure when this changes, so only the last counts. */
  scale: readonly [x: number, y: number] = [1, 1];
  private readonly times: number[] = [];
  /** These two are by turtle. */
  private readonly headings = new Map<number, number>();
  private readonly unerased = new Map<number, Mark[]>();

  /** Whether a turtle drew, moved or turned, or the screen changed. */
  changesBetween(start: number, end: number): boolean {
    return bisectRight(this.times, start) < bisectRight(this.times, end);
  }

  /** False if the event cannot follow those before it. */
  take(event: DrawingEvent, time: number): boolean {
    this.times.push(time);
    const order = this.marks.length;
    switch (event[0]) {
      case 'stroke':
      case 'dot': {
        const [kind, turtle, colour, width, ...points] = event;
        const heading = this.headings.get(turtle);
        if (heading === undefined) return false;
        this.add(turtle, { kind, time, colour, width, points, order, erased: Infinity });
        const [x = 0, y = 0] = points.slice(-2);
        this.poses.push({ time, turtle, x, y, heading });
        return true;
      }
      case 'fill': {
        const [kind, turtle, colour, covered, points] = event;
        const under = order - covered - 0.5;
        this.add(turtle, { kind, time, colour, width: 0, points, order: under, erased: Infinity });
        return covered <= order && this.headings.has(turtle);
      }
      case 'turtle': {
        const [, turtle, x, y, heading] = event;
        this.headings.set(turtle, heading);
        this.poses.push({ time, turtle, x, y, heading });
        return true;
      }
      case 'clear':
        this.erase(event[1] === undefined ? [...this.unerased.keys()] : [event[1]], time);
        return true;
      case 'background':
        this.backgrounds.push({ time, colour: event[1] });
        return true;
      case 'scale':
        this.scale = [event[1], event[2]];
        return true;
    }
  }

  private add(turtle: number, mark: Mark): void {
    this.marks.push(mark);
    const own = this.unerased.get(turtle);
    if (own) own.push(mark);
    else this.unerased.set(turtle, [mark]);
  }

  private erase(turtles: readonly number[], time: number): void {
    const marks = turtles.flatMap((turtle) => this.unerased.get(turtle) ?? []);
    for (const mark of marks) mark.erased = time;
    for (const turtle of turtles) this.unerased.delete(turtle);
    if (marks.length > 0) this.erasures.push(time);
  }
}
