import { BASE, callOf, firstCallOf, moveOf, type Plan, type Statement } from '$lib/hanoi/plan';
import { allOn, breachOf, carried } from '$lib/hanoi/rules';
import { roleOf, startOf, withSpare, type Role, type Tower } from '$lib/hanoi/tower';
import { tryOut } from '$lib/hanoi/trial';
import type { Load } from '$lib/player/pegs/picture';
import { taskOf } from '$lib/settings/schema';
import type { Peg, Pegs } from '$lib/trace/run';
import type { Game } from '../board/hand.svelte';
import type { Brief, Remark } from '../brief';
import { clipOf, type Clip } from '../stage/clip';

const FEWEST_ACTIONS = 3;
const SIZES_TRIED = [2, 3, 4, 5];
const PASSING_IT_ON: Plan = { base: BASE, body: [callOf('all', ['source', 'spare', 'target'], 0)] };

/** The smallest size that a function fails at, when it is really run. */
function failingSize(plan: Plan, tower: Tower): number | undefined {
  return SIZES_TRIED.find((n) => {
    const trial = tryOut(firstCallOf(plan, { ...tower, n }), startOf({ ...tower, n }));
    return trial.mishap !== undefined || !allOn(trial.pegsAt(trial.stop), tower.target);
  });
}

/** "Be the function": the learner's actions are the lines of its recursive case. */
export class Delegation implements Game {
  readonly tower: Tower;
  /** How many disks go to a trusted call. Undefined when the learner moves one disk. */
  handing = $state<number>();
  remark = $state.raw<Remark>();
  /** What handing over the whole tower would lead to. */
  endless = $state.raw<Clip>();
  private actions = $state.raw<readonly { line: Statement; pegs: Pegs }[]>([]);

  constructor(private readonly brief: Brief) {
    this.tower = withSpare(taskOf(brief.settings));
  }

  get pegs(): Pegs {
    return this.actions.at(-1)?.pegs ?? startOf(this.tower);
  }

  get plan(): Plan {
    return { base: BASE, body: this.actions.map(({ line }) => line) };
  }

  get solved(): boolean {
    return allOn(this.pegs, this.tower.target);
  }

  lift(from: Peg, dragged?: number): number {
    if (this.solved) return 0;
    const { practice } = this.brief.words;
    const disks = this.pegs[from] ?? [];
    const name = this.brief.settings.pegs[from] ?? '';
    // Dragging a disk from under others takes them all along.
    const grasped = dragged === undefined ? 0 : disks.length - disks.indexOf(dragged);
    if (grasped > 1 || (grasped === 1 && this.handing !== 1)) {
      this.handing = grasped > 1 ? grasped : undefined;
    }
    // A larger disk that stands alone can only be moved by hand.
    if (disks.length === 1 && disks[0] !== 1) this.handing = undefined;
    const count = this.handing ?? 1;
    if (disks.length === 0) {
      return this.refuse(
        practice.breach({ kind: 'empty', from, to: from }, this.brief.settings.pegs),
      );
    }
    if (disks.length < count)
      return this.refuse(practice.delegate.tooFew(name, disks.length, count));
    // A call for k disks moves disks 1 to k, and any of those that lay elsewhere would block it.
    if (this.handing && disks.at(-count) !== count) {
      return this.refuse(practice.delegate.scattered(name, count));
    }
    return count;
  }

  put(from: Peg, to: Peg, count: number): Load | undefined {
    const { words, settings } = this.brief;
    const { n } = this.tower;
    const part = `action${this.actions.length}`;
    const role = (peg: Peg): Role => roleOf(peg, this.tower) ?? 'spare';
    if (!this.handing) {
      const breach = breachOf(this.pegs, { from, to });
      if (breach) return void this.refuse(words.practice.breach(breach, settings.pegs));
      const disk = this.pegs[from]?.at(-1) ?? 0;
      this.act(moveOf(part, role(from), role(to), n - disk), carried(this.pegs, { from, to }));
      return { smallest: disk, largest: disk, from, to };
    }

    const spare = 3 - from - to;
    if (count === n) {
      const call = firstCallOf(PASSING_IT_ON, { n, source: from, spare, target: to });
      this.endless = clipOf(tryOut(call, this.pegs), PASSING_IT_ON);
      return void this.refuse(words.practice.delegate.whole(n));
    }
    const line = callOf(part, [role(from), role(spare), role(to)], n - count);
    this.act(line, carried(this.pegs, { from, to }, count));
    return { smallest: 1, largest: count, from, to, bundle: 2n ** BigInt(count) - 1n };
  }

  undo(): void {
    this.actions = this.actions.slice(0, -1);
    this.remark = undefined;
  }

  askForHint(): void {
    const { n, source, spare, target } = this.tower;
    const { words, settings } = this.brief;
    const name = (peg: Peg): string => settings.pegs[peg] ?? '';
    const { hints } = words.practice.delegate;
    const smaller = this.pegs.findIndex((disks) => disks.at(1 - n) === n - 1);
    const largest = this.pegs.findIndex((disks) => disks[0] === n);
    let text = hints.undo;
    if (smaller === source && largest === source) text = hints.clear(n, name(target));
    if (smaller === spare && largest === source) text = hints.largest(n);
    if (smaller >= 0 && largest === target) text = hints.rebuild(n, name(smaller));
    if (!this.solved) this.remark = { tone: 'plain', text };
  }

  private act(line: Statement, pegs: Pegs): void {
    const { delegate } = this.brief.words.practice;
    this.actions = [...this.actions, { line, pegs }];
    const count = this.actions.length;
    if (!this.solved) {
      const text = line.kind === 'call' ? delegate.handed : delegate.moved;
      this.remark = { tone: 'plain', text };
      return;
    }
    const fails = failingSize(this.plan, this.tower);
    if (fails) {
      this.remark = { tone: 'wrong', text: delegate.onlyThisSize(this.tower.n, fails) };
      return;
    }
    const text = count === FEWEST_ACTIONS ? delegate.solved : delegate.longer(count);
    this.remark = { tone: 'right', text };
    this.brief.complete(FEWEST_ACTIONS / count);
  }

  private refuse(text: string): 0 {
    this.remark = { tone: 'wrong', text };
    return 0;
  }
}
