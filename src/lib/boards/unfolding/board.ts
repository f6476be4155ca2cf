import type { BoardState, DataBoard, Scene } from '$lib/player/board/data-board';
import type { Shape } from '$lib/player/board/shapes';
import type { Code } from '$lib/recording/expressions/code';
import { leafOf } from '$lib/recording/expressions/leaves';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import type { Size } from '$lib/ui/size';
import { metricsFor, pictureOf, type Note, type Row } from './picture';
import { shrinkingIn, sizeOf } from './size';
import { Unfolding, type Stage } from './unfolding';
import { columnsOf, windowed } from './window';
import { unfoldingWordsFor } from './words';

/** The longest line is judged from so many calls. */
const MEASURED_CALLS = 60;
const SPOKEN_COLUMNS = 160;
const MAX_ARGUMENT = 16;

/** `5 * (4 * factorial(3))`, growing line by line and then collapsing. */
export class UnfoldingBoard implements DataBoard {
  readonly leastWidth = 290;
  private readonly unfolding: Unfolding;
  private readonly shrinking: readonly number[] | undefined;
  private readonly widths = new Map<RecordedCall, number>();

  constructor(
    private readonly recursion: Recursion,
    private readonly code: Code,
  ) {
    this.unfolding = new Unfolding(code);
    this.shrinking = shrinkingIn(recursion);
  }

  stateAt(scene: Scene): BoardState {
    const stage = this.unfolding.stageAt(scene.now.time);
    const line = stage && this.unfolding.lineAt(stage);
    return { value: line?.text ?? null, part: line?.part ?? null };
  }

  draw(scene: Scene, size: Size): Shape[] {
    const stage = this.unfolding.stageAt(scene.now.time);
    if (!stage) return [];
    const root = this.unfolding.rootOf(stage.call);
    const metrics = metricsFor(size, this.widthOf(root), 2 * (root.inside + 1));
    const { rows, current } = this.rowsAround(stage, scene, metrics.rows);
    return pictureOf(rows, current, this.noteOn(stage, scene), metrics, size);
  }

  describe(scene: Scene): string {
    const [words, stage] = [unfoldingWordsFor(scene.lang), this.unfolding.stageAt(scene.now.time)];
    if (!stage) return words.notBegun;
    const { text } = windowed(this.unfolding.lineAt(stage), SPOKEN_COLUMNS);
    return words.unfolds(this.code.callText(this.unfolding.rootOf(stage.call)), text);
  }

  sizeOf(call: RecordedCall): number | undefined {
    const { shrinking, code, recursion } = this;
    // A wrapper's own arguments are packed, so the call that it remembers stands for it.
    const own = code.isWrapper(call)
      ? (code.firstCall(code.callText(call), call.start) ?? code.behind(call))
      : call;
    const isAlike = own.values.length === recursion.definition.parameters.length;
    return shrinking && isAlike ? sizeOf(own, shrinking) : undefined;
  }

  private widthOf(root: RecordedCall): number {
    const { unfolding, widths } = this;
    if (!widths.has(root)) {
      const calls = [root, unfolding.deepestIn(root, MEASURED_CALLS)];
      const lines = calls.map((call) => unfolding.lineAt({ call, phase: 'entered' }).text);
      widths.set(root, Math.max(...[...lines, unfolding.answerOf(root)].map(columnsOf)));
    }
    return widths.get(root) ?? 0;
  }

  /** The lines before and after a stage. They scroll only once they no longer fit. */
  private rowsAround(
    stage: Stage,
    { isTrusted }: Scene,
    most: number,
  ): { rows: Row[]; current: number } {
    const { unfolding } = this;
    const starts = (
      first: Stage | undefined,
      step: 'next' | 'previous',
      count: number,
    ): Stage[] => {
      const found: Stage[] = [];
      for (let at = first; at && found.length < count; at = unfolding[step](at, isTrusted))
        if (!unfolding.repeatsLine(at, isTrusted)) found.push(at);
      return found;
    };
    const earlier = starts(stage, 'previous', most);
    const later = starts(unfolding.next(stage, isTrusted), 'next', most - 1);
    const ahead = Math.min(later.length, Math.max(Math.floor(most / 3), most - earlier.length));
    const behind = earlier.slice(0, most - ahead).reverse();
    const current = behind.length - 1;
    const rows = [...behind, ...later.slice(0, ahead)].map((start, index) => ({
      key: `${start.call.number} ${start.phase}`,
      line: unfolding.lineAt(index === current ? stage : start),
    }));
    return { rows, current };
  }

  /** The names of a call that has begun, or the answer of one that has returned. */
  private noteOn({ call, phase }: Stage, scene: Scene): Note {
    const { code } = this;
    if (phase === 'entered') {
      const snapshot = Snapshot.atStartOf(call);
      const names = code
        .problemOf(call)
        .map(([name, value]) => `${name} = ${textOf(value, snapshot, MAX_ARGUMENT)}`);
      return { wordings: [names.join(', '), ''], isBundle: false };
    }
    const isBundle = scene.bundle !== undefined && scene.returned === call;
    const answer = `${code.callText(call)} = ${this.unfolding.answerOf(call)}`;
    const { memoHit, baseCase } = unfoldingWordsFor(scene.lang);
    const leaf = leafOf(code, call);
    const reason = leaf?.kind === 'memo' ? memoHit : leaf && !isBundle ? baseCase : undefined;
    const wordings = reason
      ? [`${reason}: ${answer}`, reason]
      : [answer, (isBundle && scene.bundle) || ''];
    return { wordings, isBundle };
  }
}
