import type { Solution } from '$lib/hanoi/solver';
import type { HanoiCall, HanoiStep } from '$lib/hanoi/tower';
import { readSettings, type Reading } from '$lib/settings/read';
import { taskOf, type Problem, type Settings, type Written } from '$lib/settings/schema';
import {
  cursorAfter,
  cursorFrom,
  readForPlayer,
  samePuzzle,
  withChoice,
  withCursor,
  withEdit,
} from '$lib/settings/view';
import { writeSettings } from '$lib/settings/write';
import { min } from '$lib/trace/bigint';
import {
  nextStop,
  previousStop,
  reveal,
  settle,
  stopAfterEffect,
  type Cursor,
} from '$lib/trace/cursor';
import { momentAt } from '$lib/trace/moment';
import { positionOfEffect } from '$lib/trace/path';
import { entryOf, lastPosition } from '$lib/trace/run';
import { isTrusted, withTrust } from '$lib/trace/trust';
import { playerWordsFor } from './words';
import { storyOf } from '$lib/hanoi/player/narrate';
import { plainText } from './sentence';
import { Flight } from './flight.svelte';
import { dwellMs, RACING_REDRAW_MS, RACING_SPEED } from './pace';
import { solverTeller } from '$lib/hanoi/player/solver-narrator';
import type { Teller } from './narrator';
import { Ticker } from './ticker';

/** A run that no built-in solver made. The settings then only describe its pegs. */
export interface Recorded {
  readonly run: Solution;
  readonly teller: Teller;
}

export interface PlaybackOptions {
  readonly recorded?: Recorded;
  /** The language to use where the settings name none. */
  readonly lang?: string;
  /** The settings stay as an author wrote them, so a message about them stays until it is dismissed. */
  readonly keepsProblems?: boolean;
  /** Called as soon as the position, the trust, the settings or `playing` has changed. */
  readonly onchange?: () => void;
}

/** All that a control needs if it only changes a setting. */
export type Adjustable = Pick<Playback, 'words' | 'settings' | 'choose'>;

/** One player's state. Every action comes down to `go`: a new position, or new trust. */
export class Playback {
  private written: Written;
  private reading: Reading;
  run: Solution;
  cursor: Cursor;
  playing = $state(false);
  /** The call or move that is picked out in the tree. */
  selected = $state.raw<HanoiStep>();
  /** Why the viewer's last choice was not taken. */
  refused = $state.raw<readonly Problem[]>([]);
  readonly flight = new Flight();

  readonly settings = $derived.by(() => this.reading.settings);
  readonly problems = $derived.by(() => this.reading.problems);
  readonly moment = $derived.by(() => momentAt(this.run, this.cursor));
  readonly trust = $derived.by(() => this.cursor.trust);
  readonly words = $derived.by(() => playerWordsFor(this.settings.lang ?? this.options.lang));
  readonly story = $derived(storyOf(this.words, this.settings.solver));
  readonly teller = $derived.by(
    () => this.options.recorded?.teller ?? solverTeller(this.settings, this.run, this.words),
  );
  readonly sentence = $derived(this.teller.sentence(this.moment, this.trust));

  private readonly until = $derived.by(() => {
    const { until } = this.settings;
    return until === undefined ? lastPosition(this.run) : positionOfEffect(this.run, until);
  });
  /** Going forward stops at `until`, unless a jump has already passed it. */
  private readonly limit = $derived.by(() =>
    this.cursor.position <= this.until ? this.until : lastPosition(this.run),
  );
  readonly atEnd = $derived.by(() => this.cursor.position === this.limit);
  readonly nextIsTrusted = $derived(
    this.moment.next?.kind === 'call' && isTrusted(this.trust, this.moment.next),
  );

  /** The pegs' names before the last choice that changed how many there are. */
  private earlierPegs: readonly string[] = [];
  /** Time that play has not yet turned into steps. */
  private waitedMs = 0;
  private readonly ticker = new Ticker((elapsedMs) => this.tick(elapsedMs));

  constructor(
    written: Written = {},
    private readonly options: PlaybackOptions = {},
  ) {
    const reading = readForPlayer(written);
    const run = options.recorded?.run ?? reading.settings.solver.solve(taskOf(reading.settings));
    this.written = written;
    this.reading = $state.raw(reading);
    this.run = $state.raw(run);
    this.cursor = $state.raw(cursorFrom(reading.settings, run));
  }

  get isRecorded(): boolean {
    return this.options.recorded !== undefined;
  }

  /** The settings that would open this very view. */
  get view(): Settings {
    return withCursor(this.settings, this.run, this.cursor);
  }

  /** Changes settings as an author does. A bad value is kept, since the next change may mend it. */
  configure(changes: Written): void {
    this.rewrite(withEdit(this.written, changes));
  }

  /** Replaces all the settings, and goes to the view that they start in. */
  open(written: Written): void {
    this.pause();
    this.rewrite(written);
    this.go(cursorFrom(this.settings, this.run));
  }

  /** Changes settings as a viewer does, dropping whatever no longer applies. */
  choose(changes: Written): void {
    if (this.isRecorded && 'disks' in changes) return;
    const { pegs } = this.settings;
    const written = withChoice(this.settings, changes, this.earlierPegs);
    // A typing slip changes nothing. A new solver is taken even if it must have other pegs.
    const slips = 'solver' in changes ? [] : readSettings(written).problems;
    if (slips.length === 0) this.rewrite(written, 'depth' in changes);
    else this.refused = slips;
    if (this.settings.pegs.length !== pegs.length) this.earlierPegs = pegs;
  }

  dismissProblems(): void {
    this.rewrite(writeSettings(this.settings));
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
    this.scrubTo(previousStop(this.run, this.cursor, this.settings.steps));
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
    this.seek(this.settings.move);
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

  /** Goes just after a move, just inside an open call, or just before a trusted one. */
  goTo(step: HanoiStep): void {
    this.scrubTo(entryOf(step));
  }

  setTrusted(call: HanoiCall, trusted: boolean): void {
    // A call that has only just been taken, or one in a finished run, is opened to be watched.
    const watch = !trusted && (this.cursor.position === call.end || this.moment.done);
    const position = watch ? entryOf(call) : this.cursor.position;
    this.jump(settle(this.run, withTrust(this.trust, call, trusted), position));
  }

  private rewrite(written: Written, resetTrust = false): void {
    const before = this.settings;
    this.written = written;
    this.reading = readForPlayer(written);
    this.refused = [];
    const { settings } = this;
    if (samePuzzle(before, settings)) {
      this.show(cursorAfter(before, settings, this.run, this.cursor, resetTrust));
    } else {
      this.halt();
      this.flight.land();
      this.selected = undefined;
      this.run = settings.solver.solve(taskOf(settings));
      this.cursor = cursorFrom(settings, this.run);
    }
    this.options.onchange?.();
  }

  private tick(elapsedMs: number): boolean {
    const { speed, steps } = this.settings;
    const racing = speed >= RACING_SPEED;
    const dwell =
      (racing ? 1000 : dwellMs(this.moment.arrival, plainText(this.sentence), steps)) / speed;
    this.waitedMs += elapsedMs;
    if (racing && this.waitedMs < RACING_REDRAW_MS) return true;
    const due = Math.floor(this.waitedMs / dwell);
    this.waitedMs -= due * dwell;
    if (due <= 0) return true;
    if (racing) this.forward(stopAfterEffect(this.run, this.trust, this.moment.effects + BigInt(due)));
    else this.advance();
    return this.playing;
  }

  /** The viewer moves by hand: play stops, and messages about values that are gone are cleared. */
  private takeOver(): void {
    this.pause();
    if (this.refused.length > 0) this.refused = [];
    if (this.problems.length === 0 || this.options.keepsProblems) return;
    this.written = writeSettings(this.settings);
    this.reading = { settings: this.settings, problems: [] };
  }

  private halt(): void {
    this.playing = false;
    this.ticker.stop();
  }

  private advance(): void {
    this.forward(nextStop(this.run, this.cursor, this.settings.steps));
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
    const changed = cursor.position !== this.cursor.position || cursor.trust !== this.trust;
    if (changed) {
      const before = this.moment;
      this.cursor = cursor;
      this.selected = undefined;
      this.flight.between(before, this.moment, this.settings.speed);
    }
    if (this.atEnd) this.halt();
    return changed;
  }
}
