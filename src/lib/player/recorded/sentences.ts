import { during } from '$lib/recording/calls';
import { captionOf, resultOf } from '$lib/recording/captions';
import { undoingAfter, type Difference } from '$lib/recording/expressions/changes';
import type { Code } from '$lib/recording/expressions/code';
import { leafOf } from '$lib/recording/expressions/leaves';
import { descriptionOf, promiseOf } from '$lib/recording/expressions/promises';
import type { Statement } from '$lib/recording/expressions/statements';
import { callsIn, written, type Term } from '$lib/recording/expressions/terms';
import { workOf } from '$lib/recording/expressions/work';
import type { ProgramLanguage } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedRun } from '$lib/recording/run';
import { clipped } from '$lib/recording/text';
import { bisector } from 'd3';
import type { DataBoard } from '../board/data-board';
import { textWidth } from '../layout/text';
import { gapAfter, plainText, type Sentence } from '../sentence';
import type { RecordedWords } from './words';

/** Two lines of 840 px, less what is lost where they break. */
const ROOM_PX = 1520;
const FONT_PX = 20;
const MAX_NAME = 44;
/** How far back, among a call's helpers, its last recursive call is looked for. */
const MAX_HELPERS = 200;
const NOTHING: Partial<Record<ProgramLanguage, string>> = {
  python: 'None',
  javascript: 'undefined',
};

const callsUpTo = bisector(({ start }: RecordedCall) => start).right;
const fits = (sentence: Sentence): boolean => textWidth(plainText(sentence), FONT_PX) <= ROOM_PX;
const joined = (...pieces: (string | false | undefined)[]): string =>
  pieces.reduce<string>((all, piece) => (piece ? all + (all && gapAfter(all)) + piece : all), '');

/** What is said of each step of a recorded call. Each wording gives way to a plainer one if it is too long. */
export class Sentences {
  private readonly say: RecordedWords['recorded'];

  constructor(
    private readonly run: RecordedRun,
    private readonly code: Code,
    private readonly data: DataBoard | undefined,
    private readonly words: RecordedWords,
    private readonly showsCode: boolean,
  ) {
    this.say = words.recorded;
  }

  /** As the tree has it, except where arguments can be told apart only by their names. */
  nameOf(call: RecordedCall): string {
    const { code, run } = this;
    const needsNames = call.definition.byName && !code.isWrapper(call) && !code.isRecursive(call);
    return clipped(
      needsNames ? captionOf(call) : (run.labelsOf(code.behind(call))[0] ?? ''),
      MAX_NAME,
    );
  }

  entered(call: RecordedCall): Sentence {
    const text = joined(
      this.undoingBefore(call),
      this.say.calls(this.lineOf(call), this.nameOf(call)),
    );
    return { text, stress: this.run.repeats.has(call) ? this.say.repeated : '' };
  }

  returned(call: RecordedCall): Sentence {
    const { say } = this;
    const [name, line] = [this.nameOf(call), this.lineOf(call)];
    if (call.ending === 'threw') return { text: say.threw(name, line), stress: '' };
    if (this.isGenerator(call)) return { text: say.exhausted(name), stress: '' };
    const plain = { text: say.returns(name, this.resultOf(call), line), stress: '' };
    const undoing = this.undoing(call, call.calls.length, call.end);
    const told = [...this.asLeaf(call), ...this.asWork(call), plain];
    return told.map((one) => ({ ...one, text: joined(undoing, one.text) })).find(fits) ?? plain;
  }

  /** A call that is taken as one step. */
  trusted(call: RecordedCall): Sentence {
    const { say, run, words } = this;
    const [name, line, result] = [this.nameOf(call), this.lineOf(call), resultOf(call)];
    if (call.ending !== 'returned') return this.returned(call);
    if (this.isGenerator(call)) return { text: say.calls(line, name), stress: say.yieldsAll };
    const role = run.roles.roleOf(call);
    const undoing = this.undoingBefore(call);
    const changes = this.data?.changesBy?.(call, words.tag) ?? this.printsOf(call);
    const returns = result !== undefined && say.itReturns(result);
    const plain = role
      ? { text: say.inOneStep(line, name), stress: joined(returns, changes) }
      : {
          text: joined(undoing, say.calls(line, name)),
          stress: joined(say.trusted(this.resultOf(call)), changes),
        };
    const leaf = leafOf(this.code, call);
    if (leaf?.kind === 'memo') return this.returned(call);

    const description = descriptionOf(run.roles.definitionOf(call), run.recording.program);
    if (!description || role === 'helper') return plain;
    const { text, isAction, hasArguments } = promiseOf(description, call);
    const lead = role
      ? say.worker(name, isAction)
      : (/[?？]$/.test(text) ? say.answers : say.dontCare)(
          hasArguments ? undefined : name,
          isAction,
        );
    const answer =
      result !== undefined && text.startsWith('returns') ? say.answerIs(result) : returns;
    const promise = say.promise(text, isAction);
    const told = [
      { text: joined(undoing, lead), stress: joined(promise, answer, changes) },
      { text: lead, stress: joined(promise, answer || changes) },
    ];
    return told.find(fits) ?? plain;
  }

  beforeLine(line: number, last: number, differences: readonly Difference[]): Sentence {
    const { say } = this;
    const plain = { text: say.aboutToRun(line), stress: '' };
    if (differences.length === 0) return plain;
    const values = say.set(
      last,
      differences.map(({ place, value }) => [place, value]),
    );
    const names = say.changed(last, [...new Set(differences.map(({ variable }) => variable))]);
    const isWhole =
      differences.length <= 3 && !differences.some(({ value }) => value.endsWith('…'));
    const told = (isWhole ? [values, names] : [names]).map((text) => ({
      text: joined(text, plain.text),
      stress: '',
    }));
    return told.find(fits) ?? plain;
  }

  private lineOf(call: RecordedCall): number {
    const { line, level } = this.code.siteOf(call);
    // A lesson lists its function above the player, but not the main program.
    return level > 2 || this.showsCode ? line : 0;
  }

  private resultOf(call: RecordedCall): string {
    return resultOf(call) ?? this.say.nothing(NOTHING[this.code.language]);
  }

  /** A recording has only the innermost of the yields that pass a value up, so none is quoted. */
  private isGenerator({ definition, result }: RecordedCall): boolean {
    const { code } = this;
    const yields = ({ line, ...range }: Statement): boolean =>
      definition.line <= line &&
      line <= definition.lastLine &&
      /^\s*yield\b/.test(code.textOf(range));
    return result === undefined && definition.recursive && code.statements.some(yields);
  }

  private printsOf(call: RecordedCall): string | undefined {
    const printed = during(this.run.recording.prints, call).map(({ text }) => text);
    const text = printed.join('');
    return text.endsWith('\n') ? this.say.itPrints(text.split('\n').length - 1) : undefined;
  }

  private asLeaf(call: RecordedCall): Sentence[] {
    const { say } = this;
    const [leaf, outcome, name] = [
      leafOf(this.code, call),
      this.run.outcomeOf(call),
      this.nameOf(call),
    ];
    const stress = say.itReturns(this.resultOf(call));
    if (leaf?.kind === 'memo') return [{ text: say.memoHit(name, leaf.table), stress }];
    const kind = outcome ?? leaf?.kind;
    if (!kind) return [];
    const facts = leaf?.facts.slice(0, 3) ?? [];
    const reasons = facts.length > 0 ? [say.because(say.facts(facts), say.leaves[kind])] : [];
    return [...reasons, say.is(name, say.leaves[kind])].map((text) => ({ text, stress }));
  }

  private asWork(call: RecordedCall): Sentence[] {
    const { say } = this;
    const work = this.code.isRecursive(call) ? workOf(this.code, call) : undefined;
    const result = resultOf(call);
    const calls = work ? [...new Set(callsIn(work.term))] : [];
    if (!work || calls.length === 0 || result === undefined) return [];
    const nameOf = ({ answer, parts }: Term): string =>
      answer?.call
        ? this.nameOf(answer.call)
        : say.cached(
            written({ term: { ...work.term, parts, answer: undefined } }, { isDone: () => true }),
          );
    const gave = say.gave(
      calls.map((term) => [
        nameOf(term),
        (term.answer?.call && resultOf(term.answer.call)) ?? term.answer?.text ?? '',
      ]),
    );
    const name = this.nameOf(call);
    if (work.term.answer) return [{ text: gave, stress: say.passesOn(name, result) }];
    const sum = written({ term: work.term }, { isDone: () => true, times: '×' });
    const stress = (work.overflows ? say.overflows : say.worksOut)(name, sum, result);
    return [
      { text: gave, stress },
      { text: stress, stress: '' },
    ];
  }

  private undoingBefore(call: RecordedCall): string | undefined {
    const { caller, start } = this.code.siteOf(call);
    return caller && this.code.isRecursive(call)
      ? this.undoing(caller, callsUpTo(caller.calls, start) - 1, start)
      : undefined;
  }

  /** Whether a call has taken back its choice for the last recursive one among its first `count`. */
  private undoing(call: RecordedCall, count: number, until: number): string | undefined {
    const { code } = this;
    const recent = call.calls.slice(Math.max(count - MAX_HELPERS, 0), count);
    const [before, last] = [
      undefined,
      undefined,
      ...recent.filter((inner) => code.isRecursive(code.behind(inner))),
    ].slice(-2);
    const change =
      last &&
      code.isRecursive(call) &&
      undoingAfter(this.run.recording, last, before?.end ?? call.start, until);
    return change ? this.say.undoes(change.line) : undefined;
  }
}
