import type { RecordedCall } from './recorded-call';
import type { Occurrence, Print, Recording } from './recording';
import { yieldToBrowser } from './yield-to-browser';

/** Something that a board counts as a step of its own, such as a move. */
export interface Timed<Effect> extends Occurrence {
  readonly effect: Effect;
  /** Links count it as they do a line, so that the positions after it keep their numbers. */
  readonly isBetween?: boolean;
}

/** What leads to a position. A call leads to two: just inside it, and just after it. */
export type Cause<Effect> = RecordedCall | Print | Timed<Effect>;

/** A recording's steps, numbered. Links store these numbers, so the rules here are fixed. */
export class Positions<Effect> {
  /** These four are by position. */
  readonly causes: Cause<Effect>[] = [];
  readonly times: number[] = [];
  readonly effects: number[] = [];
  /** Characters of output. */
  readonly printed: number[] = [];
  /** These two are by the call's number. */
  readonly entries: number[] = [];
  readonly exits: number[] = [];
  /** By the effect's number, from 0. */
  readonly ofEffects: number[] = [];
  /** The positions of the effects that lie between those that links count. */
  readonly between: number[] = [];
  /** The last position that the program really reached. */
  stop = 0;
  depth = 0;

  /** Only of long calls, which are slow to go through again. */
  private readonly bodies = new Map<RecordedCall, number[]>();
  private characters = 0;
  private nextPrint = 0;
  /** A line that is printed in pieces is one step, and none if it is an effect. */
  private unfinishedLine: Print | undefined;

  private constructor(
    private readonly recording: Recording,
    private readonly timed: readonly Timed<Effect>[],
  ) {}

  /** The effects are in the order of time. */
  static async of<Effect>(
    recording: Recording,
    effects: readonly Timed<Effect>[],
  ): Promise<Positions<Effect>> {
    const positions = new Positions(recording, effects);
    await positions.number();
    return positions;
  }

  /** The first position of each of a call's own calls and effects. */
  bodyOf(call: RecordedCall): readonly number[] {
    let body = this.bodies.get(call);
    if (body) return body;
    body = [];
    const end = this.exits[call.number] ?? 0;
    for (let position = (this.entries[call.number] ?? 0) + 1; position < end; position++) {
      const cause = this.causes[position] as Cause<Effect>;
      if (!('text' in cause)) body.push(position);
      if ('number' in cause) position = this.exits[cause.number] ?? end;
    }
    if (end - (this.entries[call.number] ?? 0) > 1000) this.bodies.set(call, body);
    return body;
  }

  private async number(): Promise<void> {
    const cutOff = new Set(this.recording.cutOff());
    const stack: RecordedCall[] = [];
    let work = 0;
    for (const next of [...this.recording.calls, undefined]) {
      for (let top; (top = stack.at(-1));) {
        const returns = top !== next?.caller;
        while (this.takeOwnStep(returns ? top.end : next.start)) {
          if (++work % 4096 === 0) await yieldToBrowser();
        }
        this.finishLine();
        if (!returns) break;
        stack.pop();
        this.exits[top.number] = this.add(top, top.settled, !cutOff.has(top));
      }
      if (!next) return;
      this.entries.push(this.add(next, next.start));
      this.exits.push(0);
      this.depth = Math.max(this.depth, stack.push(next));
      if (++work % 4096 === 0) await yieldToBrowser();
    }
  }

  /** Takes the next print or effect, unless it comes after this time. */
  private takeOwnStep(before: number): boolean {
    const print = this.recording.prints[this.nextPrint];
    const effect = this.timed[this.ofEffects.length];
    const printTime = print?.time ?? Infinity;
    if (effect && effect.time < Math.min(printTime, before)) {
      if (effect.isBetween) this.between.push(this.causes.length);
      else this.unfinishedLine = undefined;
      this.ofEffects.push(this.causes.length);
      this.add(effect, Math.floor(effect.time));
    } else if (print && printTime < before) {
      this.nextPrint++;
      this.characters += print.text.length;
      const earlier = this.unfinishedLine?.text;
      this.unfinishedLine = earlier ? { ...print, text: earlier + print.text } : print;
      if (print.text.endsWith('\n') && effect?.time !== printTime) this.finishLine();
    } else return false;
    return true;
  }

  private finishLine(): void {
    const line = this.unfinishedLine;
    this.unfinishedLine = undefined;
    if (line?.text.trim()) this.add(line, line.time);
    else if (line) this.printed[this.printed.length - 1] = this.characters;
  }

  private add(cause: Cause<Effect>, time: number, reached = true): number {
    const position = this.causes.push(cause) - 1;
    this.times.push(time);
    this.effects.push(this.ofEffects.length);
    this.printed.push(this.characters);
    if (reached) this.stop = position;
    return position;
  }
}
