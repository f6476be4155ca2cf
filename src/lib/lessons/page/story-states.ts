import type { StoryboardSettings } from '$lib/lessons/figures';
import { transferOf, type Pegs, type Transfer } from '$lib/hanoi/tower';
import { taskOf } from '$lib/hanoi/settings';
import { bodyOf } from '$lib/trace/run';
import type { LessonWords } from '../words';
import { actionOf, partOf, storyOf } from '$lib/hanoi/player/narrate';

export interface StoryState {
  readonly title: string;
  readonly text: string;
  readonly pegs: Pegs;
  /** What has just moved. */
  readonly moved?: Transfer;
  /** Whether the largest disk has reached its target earlier, and so is just floor. */
  readonly floored: boolean;
}

/** The start, and the pegs after each step of the first call. */
export function storyStates(
  { settings, general }: StoryboardSettings,
  words: LessonWords,
): StoryState[] {
  const say = words.lesson.storyboard;
  const { disks, solver, pegs, from, to } = settings;
  const run = solver.solve(taskOf(settings));
  const names = pegs.map(words.narration.peg);
  const start = say.tower(general ? 'n' : disks, names[from] ?? '');

  return [
    { title: say.start, text: start, pegs: run.pegsAt(0n), floored: false },
    ...(run.first ? [...bodyOf(run.first)] : []).map((step) => {
      const action = actionOf(step, names);
      return {
        title: partOf(storyOf(words, solver), step).label,
        text:
          step.kind === 'effect'
            ? say.move(general ? 'n' : action.disk, action.from, action.to)
            : say.call(general ? 'n−1' : action.n, action.from, action.to),
        pegs: run.pegsAt(step.end),
        moved: transferOf(step),
        floored: run.pegsAt(step.start)[to]?.[0] === disks,
      };
    }),
  ];
}
