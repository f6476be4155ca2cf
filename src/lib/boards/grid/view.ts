import type { Scene } from '$lib/player/board/data-board';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import type { Value } from '$lib/recording/values';
import { isCopiedTo } from '../variables';
import { extentOf, type Extent } from './extent';
import { knownTime, type Grid } from './grid';
import { lookOf, type Look } from './look';
import { pointOf } from './place';
import { begunBy, problemsIn, type Problem } from './problems';
import { cellAt, differences, type Point, type Sheet } from './sheet';
import { surveyOf } from './survey';

/** A place, of which only the row or only the column may be known yet. */
export type PartialPoint = readonly [row: number | undefined, column: number | undefined];

/** What stays the same throughout one problem. */
interface Setting {
  readonly given: Sheet;
  readonly extent: Extent;
  readonly look: Look;
  /** Its rows differ in length, as a triangle's do. */
  readonly isRagged: boolean;
}

/** A grid at one moment. */
export interface View extends Omit<Setting, 'given'> {
  readonly value: Value;
  readonly sheet: Sheet;
  /** Where the calls make their marks: the grid itself, or its `visited`. */
  readonly marks: Record<'given' | 'atCall' | 'before' | 'now', Sheet>;
  /** Undefined outside the recursion. */
  readonly call: RecordedCall | undefined;
  readonly place: PartialPoint;
  /** The places of the calls on the stack. */
  readonly path: readonly Point[];
}

/** Follows a grid through a recording. */
export class GridHistory {
  private readonly problems: readonly Problem[];
  private readonly settings = new Map<Problem, Setting>();

  constructor(
    private readonly recursion: Recursion,
    private readonly grid: Grid,
  ) {
    this.problems = problemsIn(recursion, grid);
  }

  settingAt(time: number): Setting {
    const { recursion, grid } = this;
    const problem = this.problemAt(time);
    let setting = this.settings.get(problem);
    if (!setting) {
      const survey = surveyOf(recursion, grid, problem);
      const { given } = survey;
      const extent = extentOf(recursion, grid, problem, survey);
      const look = lookOf(grid, survey, extent, recursion.recording.program.source);
      const isRagged = given.every((row, index) => row.length > (given[index - 1]?.length ?? 0));
      setting = { given, extent, look, isRagged: isRagged && given.length > 1 };
      this.settings.set(problem, setting);
    }
    return setting;
  }

  /** Undefined until the grid exists. */
  viewOf({ now: { time }, before, stack }: Scene): View | undefined {
    const { recursion, grid } = this;
    const call = recursion.ownerOf(stack.at(-1));
    const reader = call ?? this.rootAt(time);
    const [value, sheet] = [this.valueIn(reader, time), grid.sheetIn(reader, time)];
    if (value === undefined || !sheet) return undefined;

    const { given, ...setting } = this.settingAt(time);
    const now = this.marksIn(reader, time) ?? [];
    // Until the first call, the grid is still being set.
    const hasBegun = time >= reader.start;
    const unmarked = grid.visited ? [] : hasBegun ? given : now;
    const earlier = before.time >= this.problemAt(time).start && this.callAt(before.time);
    const marks = {
      given: unmarked,
      atCall: (call && this.marksIn(call, call.start)) ?? unmarked,
      before: (earlier && this.marksIn(earlier, before.time)) || now,
      now,
    };
    const own = setting.look.hasPath
      ? stack.filter((one) => one.definition === recursion.definition)
      : [];
    const path = own
      .map((one, index) => pointOf(grid.place, one, own[index + 1]?.start ?? time))
      .filter((point) => point !== undefined);
    return { ...setting, value, sheet, marks, call, place: this.placeOf(call, time), path };
  }

  placeOf(call: RecordedCall | undefined, time: number): PartialPoint {
    const { place } = this.grid;
    return [call && place?.row?.at(call, time), call && place?.column?.at(call, time)];
  }

  /** The cells that a finished call left otherwise than it found them. */
  changedBy(call: RecordedCall): Point[] | undefined {
    const { recursion } = this;
    const owner = recursion.ownerOf(call);
    if (!owner || knownTime(recursion, call.end) < call.end) return undefined;
    if (owner === call && isCopiedTo(call, this.grid.variable)) return undefined;
    const [found, left] = [call.start, call.end].map((time) => this.marksIn(owner, time));
    return left && differences(found ?? this.settingAt(call.start).given, left);
  }

  private marksIn(call: RecordedCall, time: number): Sheet | undefined {
    return (this.grid.visited ?? this.grid).sheetIn(call, time);
  }

  private valueIn(call: RecordedCall, time: number): Value | undefined {
    const value = this.grid.variable.valueIn(call, time);
    return (call.recording.objectOf(value)?.made ?? 0) <= time ? value : undefined;
  }

  private problemAt(time: number): Problem {
    return this.problems[Math.max(begunBy(this.problems, time) - 1, 0)] as Problem;
  }

  /** The latest first call. Outside the recursion, the grid is the one that it had. */
  private rootAt(time: number): RecordedCall {
    const { roots } = this.recursion;
    return roots[Math.max(begunBy(roots, time) - 1, 0)] as RecordedCall;
  }

  private callAt(time: number): RecordedCall {
    const { recursion } = this;
    let call = recursion.calls[begunBy(recursion.calls, time) - 1];
    while (call && call.end <= time) call = recursion.parentOf(call);
    return call ?? this.rootAt(time);
  }
}

/** Whether a cell holds something that a call has put there. */
export function isSet({ look, marks }: View, point: Point, sheet = marks.now): boolean {
  const cell = cellAt(sheet, point);
  return cell !== cellAt(marks.given, point) && !look.blanks.has(cell);
}

/** The cells that the current call has set, itself or through its calls, and that still stand. */
export const partOf = (view: View): Point[] =>
  differences(view.marks.atCall, view.marks.now).filter((point) => isSet(view, point));
