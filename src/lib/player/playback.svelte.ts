import type { Panel, Problem, Reading, Schema, Settings, Written } from '$lib/settings/schema';
import {
  cursorAfter,
  cursorFrom,
  readForPlayer,
  withChoice,
  withCursor,
  withEdit,
} from '$lib/settings/view';
import { write } from '$lib/settings/write';
import { min } from '$lib/trace/bigint';
import {
  backFrom,
  nextLine,
  nextStop,
  reveal,
  settle,
  stopAfterEffect,
  type Cursor,
  type Stops,
} from '$lib/trace/cursor';
import { momentAt } from '$lib/trace/moment';
import { positionOfEffect, startAfter } from '$lib/trace/path';
import { entryOf, lastPosition, type Call, type Run, type Step, type Stop } from '$lib/trace/run';
import { isTrusted, withTrust } from '$lib/trace/trust';
import type { Component } from 'svelte';
import type { Board } from './board';
import { Flight } from './flight.svelte';
import { hiddenIn } from './layout/visible';
import type { Narrator } from './narrator';
import { dwellMs, RACING_REDRAW_MS, RACING_SPEED } from './pace';
import { plainText, type Sentence } from './sentence';
import { Ticker } from './ticker';
import type { PlayerWords } from './words';

/** A link names each of them. */
const MOST_UNFOLDED = 100;

export interface PlaybackOptions {
  /** The language to use where the settings name none. */
  readonly lang?: string;
  /** The settings stay as an author wrote them, so a message about them stays until it is dismissed. */
  readonly keepsProblems?: boolean;
  /** Called as soon as the position, the trust, the settings or `playing` has changed. */
  readonly onchange?: () => void;
  /** Gives what the page says in place of the narrator's sentence. */
  readonly reword?: (sentence: Sentence) => Sentence;
}

/** What one kind of run adds to the player's screen. Each is given the `playback`. */
export interface Tools {
  /** In the code panel's heading. */
  readonly Code?: Component<never>;
  /** Under More. */
  readonly Menu?: Component<never>;
  /** The panel that lists every effect. */
  readonly List?: Component<never>;
}

/** A playback that can be shown a second time, as in a lecture or an export. */
export type Repeatable = Playback & {
  /** Plays the same run, with settings of its own. */
  another(written: Written): Repeatable;
};

/** All that a control needs if it only changes a setting. */
export type Adjustable = Pick<Playback, 'words' | 'settings' | 'choose' | 'resize'>;

/**
 * One player's state. Every action comes down to `go`: a new position, or new trust. Each kind of
 * run extends this, to hand over its run, its board and its narrator.
 */
export abstract class Playback<
  S extends Settings = Settings,
  Task = unknown,
  Effect = unknown,
  R extends Run<Task, Effect> = Run<Task, Effect>,
> {
  abstract readonly words: PlayerWords;
  abstract readonly narrator: Narrator<Task, Effect>;
  abstract readonly board: Board<Task, Effect> | undefined;
  readonly tools: Tools = {};
  /** For a run that can be made larger or smaller. */
  resize?(by: number): void;

  private written: Written;
  private reading: Reading<S>;
  run: R;
  cursor: Cursor;
  playing = $state(false);
  /** The call or effect that is picked out in the tree. */
  selected = $state.raw<Step<Task, Effect>>();
  /** Why the viewer's last choice was not taken. */
  refused = $state.raw<readonly Problem[]>([]);
  /** Whether calls have been judged right, by their starts. */
  verdicts = $state.raw<ReadonlyMap<bigint, boolean>>();
  /** What is said at one moment, in place of the narrator's sentence. */
  remark = $state.raw<Stop & { readonly sentence: () => Sentence }>();
  readonly flight = new Flight<Task, Effect>();

  readonly settings = $derived.by(() => this.reading.settings);
  readonly problems = $derived.by(() => this.reading.problems);
  readonly moment = $derived.by(() => momentAt<Task, Effect>(this.run, this.cursor));
  readonly trust = $derived.by(() => this.cursor.trust);
  readonly lang = $derived.by(() => this.settings.lang ?? this.options.lang);
  readonly isAtRemark = $derived.by(
    () =>
      this.remark?.position === this.moment.position && this.remark.offset === this.moment.offset,
  );
  readonly sentence = $derived.by(() => {
    if (this.isAtRemark && this.remark) return this.remark.sentence();
    const sentence = this.narrator.sentence(this.moment, this.trust);
    return this.options.reword?.(sentence) ?? sentence;
  });

  private readonly until = $derived.by(() => this.untilPosition());
  /** Going forward stops at `until`, unless a jump has already passed it. */
  private readonly limit = $derived.by(() =>
    this.cursor.position <= this.until ? this.until : lastPosition(this.run),
  );
  readonly atEnd = $derived.by(() => this.cursor.position === this.limit);
  readonly nextIsTrusted = $derived(
    this.moment.next?.kind === 'call' && isTrusted(this.trust, this.moment.next),
  );

  /** Time that play has not yet turned into steps. */
  private waitedMs = 0;
  private readonly ticker = new Ticker((elapsedMs) => this.tick(elapsedMs));

  constructor(
    readonly schema: Schema<S, R>,
    written: Written,
    protected readonly options: PlaybackOptions,
  ) {
    const reading = readForPlayer(schema, written);
    const run = schema.runOf(reading.settings);
    this.written = written;
    this.reading = $state.raw(reading);
    this.run = $state.raw(run);
    this.cursor = $state.raw(cursorFrom(reading.settings, run));
  }

  /** Whether the run has anything to show in a panel. */
  has(panel: Panel): boolean {
    if (panel === 'board') return !!this.board && this.settings.board !== 'none';
    if (panel === 'moves') return !!this.tools.List;
    return panel !== 'output' || !!this.narrator.output;
  }

  get atStart(): boolean {
    return this.cursor.position === 0n && !this.cursor.offset;
  }

  /** What the button for the idea says. */
  get ideaLabel(): string {
    const { lookInside, dontCare, dontCareHowItMoves } = this.words.controls;
    if (this.nextIsTrusted) return lookInside;
    return this.run.size.effects > 0n ? dontCareHowItMoves : dontCare;
  }

  /** The ways of stepping that make a difference to this run. */
  get stops(): Stops[] {
    const { linesAfter, size } = this.run;
    const stops: Stops[] = ['all'];
    if (!linesAfter || size.effects > 0n) stops.push('moves');
    if (linesAfter) stops.push('lines');
    return stops.includes(this.settings.steps) ? stops : [...stops, this.settings.steps];
  }

  /** The settings that would open this very view. */
  get view(): S {
    return withCursor(this.settings, this.run, this.cursor);
  }

  /** Changes settings as an author does. A bad value is kept, since the next change may mend it. */
  configure(changes: Written): void {
    this.rewrite(withEdit(this.schema, this.written, changes));
  }

  /** Replaces all the settings, and goes to the view that they start in. */
  open(written: Written): void {
    this.pause();
    this.rewrite(written);
    this.go(cursorFrom(this.settings, this.run));
  }

  /** Changes settings as a viewer does, dropping whatever no longer applies. A slip changes nothing. */
  choose(changes: Written): void {
    const written = withChoice(this.schema, this.settings, changes);
    const slips = this.schema.read(written).problems;
    if (slips.length === 0) this.rewrite(written, 'depth' in changes);
    else this.refused = slips;
  }

  dismissProblems(): void {
    this.rewrite(write(this.schema, this.settings));
  }

  play(): void {
    if (this.playing) return;
    this.takeOver();
    if (this.atEnd) this.restart();
    else this.advance();
    this.resume();
  }

  /** Plays on after the usual wait, so that the present sentence can be read first. */
  resume(): void {
    if (this.playing || this.atEnd) return;
    this.playing = true;
    this.waitedMs = 0;
    this.ticker.start();
    this.options.onchange?.();
  }

  pause(): void {
    if (!this.playing) return;
    this.halt();
    this.options.onchange?.();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Pauses and ends any animation. */
  stop(): void {
    this.pause();
    this.flight.land();
  }

  step(): void {
    this.takeOver();
    this.advance();
  }

  back(): void {
    this.jump(backFrom(this.run, this.cursor, this.settings.steps));
  }

  /** "Don't care how": trusts the next call and takes it. */
  stepOver(): void {
    const { next } = this.moment;
    if (next?.kind !== 'call' || next.end > this.limit) return this.step();
    this.jump({ position: next.end, trust: withTrust(this.trust, next, true) });
  }

  /** "Look inside": opens the next call and enters it. */
  stepInto(): void {
    const { next } = this.moment;
    if (next?.kind !== 'call' || this.atEnd) return this.step();
    this.jump({ position: entryOf(next), trust: withTrust(this.trust, next, false) });
  }

  /** The one button for the idea: looks inside a trusted call, and trusts an open one. */
  flipNextCall(): void {
    if (this.nextIsTrusted) this.stepInto();
    else this.stepOver();
  }

  stepOut(): void {
    this.takeOver();
    this.forward(this.moment.stack.at(-1)?.call.end ?? this.limit);
  }

  restart(): void {
    this.reveal(startAfter(this.run, this.settings.move));
  }

  end(): void {
    this.takeOver();
    this.forward(this.limit);
  }

  seek(move: bigint): void {
    this.reveal(positionOfEffect(this.run, move));
  }

  /** Goes to a position, and opens whatever hides it. */
  reveal(position: bigint): void {
    this.jump(reveal(this.run, this.trust, position));
  }

  /** Goes as near to a position as it can without opening anything. */
  scrubTo(position: bigint): void {
    this.jump(settle(this.run, this.trust, position));
  }

  /** Goes just after an effect, just inside an open call, or just before a trusted one. */
  goTo(step: Step): void {
    this.scrubTo(entryOf(step));
  }

  setTrusted(call: Call, trusted: boolean): void {
    // A call that has only just been taken, or one in a finished run, is opened to be watched.
    const watch = !trusted && (this.cursor.position === call.end || this.moment.done);
    const position = watch ? entryOf(call) : this.cursor.position;
    this.jump(settle(this.run, withTrust(this.trust, call, trusted), position));
  }

  /** Opens the helpers that are folded into a call. */
  unfold(call: Call): void {
    let { trust } = this;
    for (const helper of hiddenIn(call, trust).slice(0, MOST_UNFOLDED))
      trust = withTrust(trust, helper, false);
    this.jump({ ...this.cursor, trust });
  }

  protected rewrite(written: Written, resetTrust = false): void {
    const before = this.settings;
    this.written = written;
    this.reading = readForPlayer(this.schema, written);
    this.refused = [];
    const { settings } = this;
    if (this.schema.sameRun(before, settings)) {
      this.show(cursorAfter(before, settings, this.run, this.cursor, resetTrust));
    } else {
      this.halt();
      this.flight.land();
      this.selected = undefined;
      this.run = this.schema.runOf(settings);
      this.cursor = cursorFrom(settings, this.run);
    }
    this.options.onchange?.();
  }

  protected untilPosition(): bigint {
    const { until, stop } = this.settings;
    if (stop !== undefined)
      return this.run.fromLink?.({ position: stop, offset: 0 }).position ?? stop;
    return until === undefined ? lastPosition(this.run) : positionOfEffect(this.run, until);
  }

  protected get speed(): number {
    return this.settings.speed;
  }

  /** How long play stays on the present moment at normal speed. */
  protected get dwell(): number {
    return dwellMs(this.moment.arrival, plainText(this.sentence), this.settings.steps);
  }

  private tick(elapsedMs: number): boolean {
    const { speed } = this;
    const racing = speed >= RACING_SPEED;
    const dwell = (racing ? 1000 : this.dwell) / speed;
    this.waitedMs += elapsedMs;
    if (racing && this.waitedMs < RACING_REDRAW_MS) return true;
    const due = Math.floor(this.waitedMs / dwell);
    this.waitedMs -= due * dwell;
    if (due <= 0) return true;
    if (!racing) this.advance();
    else if (this.run.size.effects === 0n) this.race(due);
    else this.forward(stopAfterEffect(this.run, this.trust, this.moment.effects + BigInt(due)));
    return this.playing;
  }

  /** With no effects to count, the speed counts steps. */
  private race(steps: number): void {
    const { run, trust, cursor } = this;
    const far = settle(run, trust, cursor.position + BigInt(steps - 1));
    this.forward(nextStop(run, far, 'all'));
  }

  /** The viewer moves by hand: play stops, and messages about values that are gone are cleared. */
  private takeOver(): void {
    this.pause();
    if (this.refused.length > 0) this.refused = [];
    if (this.problems.length === 0 || this.options.keepsProblems) return;
    this.written = write(this.schema, this.settings);
    this.reading = { settings: this.settings, problems: [] };
  }

  private halt(): void {
    this.playing = false;
    this.ticker.stop();
  }

  private advance(): void {
    const { run, cursor, settings } = this;
    const line = settings.steps === 'lines' && !this.atEnd && nextLine(run, cursor);
    if (line) this.go(line);
    else this.forward(nextStop(run, cursor, settings.steps));
  }

  private forward(position: bigint): void {
    this.go(reveal(this.run, this.trust, min(position, this.limit)));
  }

  jump(cursor: Cursor): void {
    this.takeOver();
    this.go(cursor);
  }

  private go(cursor: Cursor): void {
    if (this.show(cursor)) this.options.onchange?.();
  }

  /** Returns whether anything changed. */
  private show(cursor: Cursor): boolean {
    const { position, offset = 0, trust } = cursor;
    const changed =
      position !== this.cursor.position || offset !== this.moment.offset || trust !== this.trust;
    if (changed) {
      const before = this.moment;
      this.cursor = cursor;
      this.selected = undefined;
      this.flight.between(before, this.moment, this.speed);
    }
    if (this.atEnd) this.halt();
    return changed;
  }
}
