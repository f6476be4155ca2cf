import { pegsAlong } from '../pegs-along';
import type { Solution } from '../solver';
import { NO_TOWER, type Task } from '../tower';
import { towerOf } from '../diagnosis/roles';
import { movesAt } from '$lib/trace/path';
import { Recording, type RecordedCall } from '$lib/trace/recorded';
import { unquoted, type Deed, type Invocation } from './history';
import type { Round } from './puzzle';
import type { Study } from './study';

/** A program's run, as the player takes it. */
export interface ProgramRun extends Solution {
  /** What a step was, to the engine. */
  originOf(step: { readonly start: bigint }): Invocation | Deed | undefined;
  callOf(invocation: Invocation): RecordedCall<Task> | undefined;
  /** How much of the output has been printed. */
  printedAt(position: bigint): number;
  /** The round that a count of the run's moves has reached, and how many of them are its own. */
  roundAt(moves: bigint): { round: Round; made: number } | undefined;
  movesBefore(round: Round): bigint;
}

const MAX_CAPTION_ARGUMENT = 24;

export function recordStudy({ history, puzzle }: Study, mainName: string): ProgramRun {
  const { rounds = [], signature, roles } = puzzle ?? {};
  const movesOf = new Map<
    Deed,
    Pick<Parameters<Recording<Task>['move']>[0], 'disk' | 'from' | 'to'>[]
  >();
  for (const { moves, judgement } of rounds) {
    moves.forEach(({ deed, from, to, disk }, index) => {
      const move = { from, to, disk: judgement.movedDisks[index] ?? disk ?? 0 };
      if (!movesOf.get(deed)?.push(move)) movesOf.set(deed, [move]);
    });
  }

  const recording = new Recording<Task>();
  // By position.
  const origins: (Invocation | Deed | undefined)[] = [];
  const printed: number[] = [];
  const calls = new Map<Invocation, RecordedCall<Task>>();
  const cutOff = new Set(history.cutOff());
  const seen = new Set<string>();
  let [characters, depth, stop] = [0, 0, 0n];

  function took(origin?: Invocation | Deed): void {
    origins.push(origin);
    printed.push(characters);
    stop = recording.position;
  }

  function captionOf(invocation: Invocation): { caption: string; key: string } {
    const [{ name }, texts] = [invocation, history.argumentsOf(invocation)];
    const shown = texts.map((text) =>
      text.length > MAX_CAPTION_ARGUMENT ? '…' : unquoted(text) || text,
    );
    // Text that was cut short may hide a difference.
    const key = texts.some((text) => text.includes('…')) ? '' : `${name}(${texts})`;
    return { caption: name ? `${name}(${shown.join(', ')})` : mainName, key };
  }

  function recordDeeds(deeds: readonly Deed[]): void {
    let text = '';
    deeds.forEach((deed, index) => {
      const part = `${deed.site.line}`;
      if (deed.kind === 'print')
        [text, characters] = [text + deed.text, characters + deed.text.length];
      const moves = movesOf.get(deed) ?? [];
      for (const move of moves) {
        recording.move({ ...move, part });
        took(deed);
      }
      // A line that is printed in pieces is one step, and none if it is a move.
      const isWhole = text.endsWith('\n') || index === deeds.length - 1;
      if (moves.length === 0 && isWhole && text.trim() !== '') {
        recording.output(part, text);
        took(deed);
      } else if (isWhole) printed[printed.length - 1] = characters;
      if (isWhole || moves.length > 0) text = '';
    });
  }

  function record(invocation: Invocation): void {
    const tower =
      signature && roles && invocation.name === signature.name
        ? towerOf(invocation, signature, roles)
        : undefined;
    const task = tower && tower.n >= 0 ? tower : NO_TOWER;
    const call = recording.enter(invocation.name, `${invocation.site.line}`, task);
    const before = calls.set(invocation, call).size;
    took(invocation);
    depth = Math.max(depth, recording.depth);

    let deeds: Deed[] = [];
    for (const step of invocation.body) {
      if (step.kind !== 'call') deeds.push(step);
      else {
        recordDeeds(deeds);
        deeds = [];
        record(step);
      }
    }
    recordDeeds(deeds);

    const { result, name, caller } = invocation;
    const { caption, key } =
      task === NO_TOWER ? captionOf(invocation) : { caption: undefined, key: '' };
    const repeated =
      !puzzle && result !== undefined && name === caller?.name && key !== '' && seen.has(key);
    seen.add(key);
    call.notes = { calls: calls.size - before, caption, result, repeated };
    recording.leave();
    if (!cutOff.has(invocation)) took();
  }

  if (history.calls[0]) record(history.calls[0]);

  let total = 0;
  const stretches = rounds.map((round) => {
    const start = total;
    total += round.moves.length;
    return { round, start, pegsAfter: pegsAlong(round.moves, round.judgement) };
  });
  const stretchAt = (moves: bigint): (typeof stretches)[number] | undefined =>
    stretches.findLast(({ start }) => start < moves) ?? stretches[0];

  const run: ProgramRun = {
    first: recording.first,
    stop,
    size: { moves: BigInt(total), calls: BigInt(calls.size), depth },
    originOf: ({ start }) => origins[Number(start) + 1],
    callOf: (invocation) => calls.get(invocation),
    printedAt: (position) =>
      position >= stop ? history.output.length : (printed[Number(position)] ?? 0),
    movesBefore: (round) =>
      BigInt(stretches.find((stretch) => stretch.round === round)?.start ?? 0),
    roundAt(moves) {
      const stretch = stretchAt(moves);
      return stretch && { round: stretch.round, made: Number(moves) - stretch.start };
    },
    pegsAt(position) {
      const moves = movesAt(run, position);
      const stretch = stretchAt(moves);
      return stretch?.pegsAfter(Number(moves) - stretch.start) ?? [];
    },
  };
  return run;
}
