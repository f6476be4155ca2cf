import { PegsBoard } from '$lib/hanoi/board/board';
import { judgedPicture } from '$lib/hanoi/board/judged-picture';
import { listedRun } from '$lib/hanoi/listed-run';
import { moveSentence } from '$lib/hanoi/programs/move-sentence';
import type { Judgement } from '$lib/hanoi/reading/judge';
import type { DiskMove, Task } from '$lib/hanoi/tower';
import type { Narrator } from '$lib/player/narrator';
import { Playback } from '$lib/player/playback.svelte';
import { schemaFor } from '$lib/settings/read';
import type { Settings } from '$lib/settings/schema';
import type { WorkbenchWords } from '../words';
import { moveAt, type CheckedMoves } from './packed-moves';

/** Plays a list of moves. It has no code and no calls. */
export class ListPlayback extends Playback<Settings, Task, DiskMove> {
  readonly board: PegsBoard;
  readonly narrator: Narrator<Task, DiskMove>;

  constructor(
    moves: CheckedMoves,
    judgement: Judgement,
    names: readonly string[],
    readonly words: WorkbenchWords,
  ) {
    const run = listedRun({ at: (index) => moveAt(moves, index) }, judgement);
    super(schemaFor(run, ['board', 'sentence', 'controls']), { steps: 'moves' }, {});
    this.board = new PegsBoard({
      words,
      names,
      pegsAt: run.pegsAt,
      correct: (promised, { effects }) => judgedPicture(promised, judgement, Number(effects)),
    });
    this.narrator = {
      name: words.name,
      recursive: false,
      listing: [],
      listingTitle: () => '',
      mark: () => undefined,
      callText: () => '',
      frame: () => ({ call: '', note: '' }),
      frameStates: () => [],
      sentence({ arrival, effects }) {
        const made = Number(effects);
        if (arrival?.kind === 'effect') {
          const line = moveAt(moves, made - 1)?.line ?? 0;
          return moveSentence(arrival.step, made, line, judgement, names, words);
        }
        const text = words.program.listStarts(judgement.disks, names[judgement.from] ?? '');
        return { text, stress: '', invitation: words.invitation };
      },
    };
  }
}
