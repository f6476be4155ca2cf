import { bestOf, type ProgressStore, type SaveNotice, type Scores } from '$lib/exercises/progress';
import { earnedGrade, isHigherScore, isHigherStatus } from './grade';
import { readGrade, readLaunch, type Launch } from './launch';
import type { Lms } from './lms';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

/** A platform need not support these. */
const OPTIONAL = ['cmi.core.score.min', 'cmi.core.score.max'];

/** SCORM's HH:MM:SS, whose hours go on past a day. */
function timespanOf(ms: number): string {
  const seconds = ms / 1000;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, '0')).join(':');
}

/** Keeps a lesson's scores in a learning platform, and only ever raises the grade there. */
export class ScormStore implements ProgressStore {
  scores = $state.raw<Scores>({});
  notice = $state<SaveNotice>();

  private launch: Launch | undefined;
  private openedAt = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly lms: Lms,
    private readonly tasks: readonly string[],
  ) {}

  open(): void {
    this.openedAt = performance.now();
    this.save();
  }

  record(task: string, score: number): void {
    // In thousandths, about 200 tasks fit the 4,096 characters that a platform has to keep.
    this.scores = bestOf(this.scores, { [task]: Math.round(score * 1000) / 1000 });
    this.save();
  }

  save(): void {
    clearTimeout(this.retry);
    const launch = this.connect();
    if (launch && !launch.forCredit) this.notice = 'notForCredit';
    else if (launch && this.send(launch)) {
      this.notice = undefined;
      this.retryMs = FIRST_RETRY_MS;
    } else {
      this.notice = 'platformRefused';
      this.retry = setTimeout(() => this.save(), this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
    }
  }

  close(): void {
    clearTimeout(this.retry);
    const launch = this.connect();
    if (launch?.forCredit) {
      this.lms.set('cmi.core.session_time', timespanOf(performance.now() - this.openedAt));
      this.send(launch);
    }
    this.lms.finish();
    this.launch = undefined;
  }

  /** Nothing is written before the record has been read, since it might be better than ours. */
  private connect(): Launch | undefined {
    if (!this.launch && this.lms.initialize()) {
      this.launch = readLaunch(this.lms);
      this.scores = bestOf(this.launch?.scores ?? {}, this.scores);
    }
    return this.launch;
  }

  /** Sends all that is new since the launch, as a failed commit may have dropped any of it. */
  private send({ grade: held, masteryScore }: Launch): boolean {
    const earned = earnedGrade(this.tasks, this.scores, held, masteryScore);
    // A platform may raise a grade by itself while the lesson is open.
    const present = readGrade(this.lms) ?? held;

    // After any other exit a platform may begin the next visit with an empty record.
    const values: Record<string, string> = { 'cmi.core.exit': 'suspend' };
    if (earned.score !== undefined) values['cmi.suspend_data'] = JSON.stringify(this.scores);
    if (isHigherScore(earned, held) && !isHigherScore(present, earned)) {
      values['cmi.core.score.raw'] = `${earned.score}`;
      values['cmi.core.score.min'] = '0';
      values['cmi.core.score.max'] = '100';
    }
    if (isHigherStatus(earned, held) && !isHigherStatus(present, earned)) {
      values['cmi.core.lesson_status'] = earned.status;
    }

    const refused = Object.entries(values).filter(([name, value]) => !this.lms.set(name, value));
    return this.lms.commit() && refused.every(([name]) => OPTIONAL.includes(name));
  }
}
