import { reasonedHint, searchedHint, type Hint } from '$lib/hanoi/hint';
import { allOn, breachOf, carried, type Breach } from '$lib/hanoi/rules';
import { startOf, type Peg, type Pegs } from '$lib/hanoi/tower';
import type { Load } from '$lib/hanoi/board/picture';
import { hasClassicRules } from '../settings';
import { taskOf } from '$lib/hanoi/settings';
import { MAX_REASONS } from '../words/en/practice';
import type { Game } from '../pegs/mover.svelte';
import { refusal } from '../pegs/refusal';
import type { ExerciseContext, Remark } from '../context';

/** "Play it": the puzzle itself, one disk at a time. */
export class PlayGame implements Game {
  pegs: Pegs;
  remark = $state.raw<Remark>();
  hint = $state.raw<Hint>();
  readonly minimum: bigint;
  private earlier = $state.raw<readonly Pegs[]>([]);

  constructor(private readonly context: () => ExerciseContext) {
    const { settings } = context();
    this.pegs = $state.raw(startOf(taskOf(settings), settings.pegs.length));
    this.minimum = this.bestMove()?.left ?? 0n;
  }

  get moves(): number {
    return this.earlier.length;
  }

  get solved(): boolean {
    return allOn(this.pegs, this.context().settings.to);
  }

  lift(from: Peg, dragged?: number): number {
    if (this.solved) return 0;
    const breach = breachOf(this.pegs, { from, to: from, disk: dragged });
    // Putting it straight back is the one fault that a disk which can be lifted has.
    if (breach?.kind === 'same-peg') return 1;
    if (breach) this.refuse(breach);
    return 0;
  }

  put(from: Peg, to: Peg): Load | undefined {
    const breach = breachOf(this.pegs, { from, to }, this.context().settings.solver.routes);
    if (breach) return this.refuse(breach);
    this.show(carried(this.pegs, { from, to }), [...this.earlier, this.pegs]);
    if (this.solved) {
      const { moves, minimum } = this;
      this.remark = {
        tone: 'right',
        text: ({ words }) => words.practice.play.solved(moves, minimum),
      };
      this.context().complete(Number(minimum) / moves);
    }
    const disk = this.pegs[to]?.at(-1) ?? 0;
    return { smallest: disk, largest: disk, from, to };
  }

  undo(): void {
    const before = this.earlier.at(-1);
    if (before) this.show(before, this.earlier.slice(0, -1));
  }

  askForHint(): void {
    const hint = (this.hint = this.bestMove());
    if (!hint) return;
    const told = hint.needs.length > MAX_REASONS ? hint.needs.slice(0, 2) : hint.needs;
    this.remark = {
      tone: 'plain',
      text: ({ words, settings }) => words.practice.play.advice(hint, settings.pegs),
      disks: [...told, hint.move].map(({ disk }) => disk),
    };
  }

  private bestMove(): Hint | undefined {
    const { settings } = this.context();
    return hasClassicRules(settings)
      ? reasonedHint(this.pegs, settings.to)
      : searchedHint(this.pegs, settings.to, settings.solver.routes);
  }

  private refuse(breach: Breach): undefined {
    this.remark = refusal(breach);
  }

  private show(pegs: Pegs, earlier: readonly Pegs[]): void {
    this.pegs = pegs;
    this.earlier = earlier;
    this.remark = this.hint = undefined;
  }
}
