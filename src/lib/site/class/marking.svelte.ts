import { Checker } from '$lib/challenges/check';
import { sentenceFor } from '$lib/challenges/explain';
import { runnerFor } from '$lib/challenges/host';
import { OverZipLimit, submittedIn } from '$lib/challenges/marking/files';
import { MARKING_SECONDS, markStudent, type Row } from '$lib/challenges/marking/mark';
import { studentsIn } from '$lib/challenges/marking/students';
import type { RunProgram } from '$lib/challenges/challenge';
import type { Download } from '$lib/engines/download';
import { challengeNodesIn, readChallenges } from '$lib/lessons/markdown/challenge-source';
import { LessonError, LessonReport, notesText } from '$lib/lessons/markdown/report';
import { MAX_LESSON_BYTES, readMarkdown } from '$lib/lessons/markdown/text';
import { plainText } from '$lib/player/sentence';
import type { ClassWords } from './words';

/** Marks a class, and holds what came of it. */
export class Marking {
  /** Those of the students who have been marked. */
  rows = $state.raw<readonly Row[]>([]);
  progress = $state.raw<{ readonly done: number; readonly count: number | undefined }>();
  /** What is wrong with the files, or how far a cancelled marking got. */
  notice = $state('');
  /** Why an engine could not be had. */
  failure = $state.raw<unknown>();
  private stopper = new AbortController();

  constructor(
    private readonly download: Download,
    private readonly words: () => ClassWords,
  ) {}

  async mark(lesson: File, submissions: readonly File[]): Promise<void> {
    const say = this.words().marking;
    [this.rows, this.notice, this.failure] = [[], '', undefined];
    this.progress = { done: 0, count: undefined };
    const rows: Row[] = [];
    try {
      const students = studentsIn(await submittedIn(submissions));
      if (students.length === 0) throw new LessonError(say.noFiles);
      const checkers = await this.checkersFor(lesson);
      const { signal } = this.stopper;
      for (const [done, student] of students.entries()) {
        this.progress = { done, count: students.length };
        signal.throwIfAborted();
        const describe: Parameters<typeof markStudent>[2] = (result, { challenge }, { language }) =>
          plainText(sentenceFor(result, challenge, language, this.words()));
        rows.push(...(await markStudent(student, checkers, describe)));
      }
    } catch (error) {
      const { done = 0, count = 0 } = this.progress;
      if (error instanceof OverZipLimit) this.notice = say.limits[error.limit];
      else if (error instanceof LessonError) this.notice = error.message;
      else if (this.stopper.signal.aborted) this.notice = say.cancelled(done, count);
      else this.failure = error;
    }
    [this.rows, this.progress, this.stopper] = [rows, undefined, new AbortController()];
  }

  cancel(): void {
    this.stopper.abort();
  }

  /** It outlasts a cancelled marking, since a row is run again when it is shown. */
  private readonly run: RunProgram = (program) =>
    runnerFor(
      this.download,
      { seconds: MARKING_SECONDS, isIsolated: true },
      this.stopper.signal,
    )(program);

  private async checkersFor(lesson: File): Promise<Checker[]> {
    const say = this.words().marking;
    if (lesson.size > MAX_LESSON_BYTES || /\.(html?|zip)$/i.test(lesson.name))
      throw new LessonError(say.notLesson(lesson.name));
    const report = new LessonReport();
    const { tree, text } = readMarkdown(
      new Uint8Array(await lesson.arrayBuffer()),
      lesson.name,
      report,
    );
    const found = await readChallenges(challengeNodesIn(tree), text, this.run, report);
    if (report.errors.length > 0) throw new LessonError(notesText(lesson.name, report.errors));
    if (found.length === 0) throw new LessonError(say.noChallenge(lesson.name));
    return found.map(({ challenge }) => new Checker(challenge, this.run));
  }
}
