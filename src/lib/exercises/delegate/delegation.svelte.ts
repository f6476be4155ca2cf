import { BASE, callOf, firstCallOf, moveOf, type Plan, type PlanLine } from '$lib/hanoi/plan';
import { allOn, breachOf, carried, type Breach } from '$lib/hanoi/rules';
import {
  roleOf,
  startOf,
  withSpare,
  type Peg,
  type Pegs,
  type Role,
  type Tower,
} from '$lib/hanoi/tower';
import { tryOut } from '$lib/hanoi/trial';
import type { Load } from '$lib/hanoi/board/picture';
import { taskOf } from '$lib/hanoi/settings';
import type { ExerciseWords } from '../words';
import type { Game } from '../board/hand.svelte';
import { refusal } from '../board/refusal';
import type { Brief, Remark } from '../brief';
import { clipOf, type Clip } from '../stage/clip';

const FEWEST_ACTIONS = 3;
const SIZES_TRIED = [2, 3, 4, 5];
const PASSING_IT_ON: Plan = { base: BASE, body: [callOf('all', ['source', 'spare', 'target'], 0)] };

type Wording = (say: ExerciseWords['practice']['delegate'], name: (peg: Peg) => string) => string;

/** The smallest size that a function fails at, when it is really run. */
function failingSize(plan: Plan, tower: Tower): number | undefined {
  return SIZES_TRIED.find((n) => {
    const trial = tryOut(firstCallOf(plan, { ...tower, n }), startOf({ ...tower, n }));
    return trial.stopReason !== undefined || !allOn(trial.pegsAt(trial.stop), tower.target);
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
  private actions = $state.raw<readonly { line: PlanLine; pegs: Pegs }[]>([]);

  constructor(private readonly brief: () => Brief) {
    this.tower = withSpare(taskOf(brief().settings));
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
    const disks = this.pegs[from] ?? [];
    // Dragging a disk from under others takes them all along.
    const grasped = dragged === undefined ? 0 : disks.length - disks.indexOf(dragged);
    if (grasped > 1 || (grasped === 1 && this.handing !== 1)) {
      this.handing = grasped > 1 ? grasped : undefined;
    }
    // A larger disk that stands alone can only be moved by hand.
    if (disks.length === 1 && disks[0] !== 1) this.handing = undefined;
    const count = this.handing ?? 1;
    if (disks.length === 0) {
      this.refuse({ kind: 'empty', from, to: from });
    } else if (disks.length < count) {
      this.tell('wrong', (say, name) => say.tooFew(name(from), disks.length, count));
    } else if (this.handing && disks.at(-count) !== count) {
      // A call for k disks moves disks 1 to k, and any of those that lay elsewhere would block it.
      this.tell('wrong', (say, name) => say.scattered(name(from), count), [1, count]);
    } else return count;
    return 0;
  }

  put(from: Peg, to: Peg, count: number): Load | undefined {
    const { n } = this.tower;
    const part = `action${this.actions.length}`;
    const role = (peg: Peg): Role => roleOf(peg, this.tower) ?? 'spare';
    if (!this.handing) {
      const breach = breachOf(this.pegs, { from, to });
      if (breach) return this.refuse(breach);
      const disk = this.pegs[from]?.at(-1) ?? 0;
      this.act(moveOf(part, role(from), role(to), n - disk), carried(this.pegs, { from, to }));
      return { smallest: disk, largest: disk, from, to };
    }

    const spare = 3 - from - to;
    if (count === n) {
      const call = firstCallOf(PASSING_IT_ON, { n, source: from, spare, target: to });
      this.endless = clipOf(tryOut(call, this.pegs), PASSING_IT_ON);
      this.tell('wrong', (say) => say.whole(n));
      return undefined;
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
    if (this.solved) return;
    const { n, source, spare, target } = this.tower;
    const smaller = this.pegs.findIndex((disks) => disks.at(1 - n) === n - 1);
    const largest = this.pegs.findIndex((disks) => disks[0] === n);
    this.tell('plain', ({ hints }, name) => {
      if (smaller === source && largest === source) return hints.clear(n, name(target));
      if (smaller === spare && largest === source) return hints.largest(n);
      if (smaller >= 0 && largest === target) return hints.rebuild(n, name(smaller));
      return hints.undo;
    });
  }

  private act(line: PlanLine, pegs: Pegs): void {
    this.actions = [...this.actions, { line, pegs }];
    const count = this.actions.length;
    if (!this.solved)
      return this.tell('plain', (say) => (line.kind === 'call' ? say.handed : say.moved));
    const fails = failingSize(this.plan, this.tower);
    if (fails) return this.tell('wrong', (say) => say.onlyThisSize(this.tower.n, fails));
    this.tell('right', (say) => (count === FEWEST_ACTIONS ? say.solved : say.longer(count)));
    this.brief().complete(FEWEST_ACTIONS / count);
  }

  private tell(tone: Remark['tone'], wording: Wording, disks?: number[]): void {
    this.remark = {
      tone,
      disks,
      text: ({ words, settings }) =>
        wording(words.practice.delegate, (peg) => settings.pegs[peg] ?? ''),
    };
  }

  private refuse(breach: Breach): undefined {
    this.remark = refusal(breach);
  }
}
