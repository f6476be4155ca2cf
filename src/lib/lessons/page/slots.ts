import { answersIn } from '../typed-answer';

/** A check as the built page holds it. Its question, choices and explanation are HTML. */
export interface CheckContent {
  readonly task: string;
  readonly question: string;
  readonly choices: readonly { label: string; why: string; right: boolean }[];
  /** What may be typed, in a check that has no choices. */
  readonly answers: readonly string[];
  readonly explanation: string;
}

const htmlOf = (element: Element | null | undefined): string => element?.innerHTML.trim() ?? '';

export const taskNameOf = (slot: Element): string => slot.getAttribute('data-task') ?? '';

export const tasksIn = (lesson: Element): string[] =>
  [...lesson.querySelectorAll('[data-task]')].map(taskNameOf);

export const checkIn = (slot: Element): CheckContent => ({
  task: taskNameOf(slot),
  question: htmlOf(slot.querySelector(':scope > [data-question]')),
  choices: [...slot.querySelectorAll<HTMLElement>(':scope > [data-choice]')].map((choice) => ({
    label: htmlOf(choice.children[0]),
    why: htmlOf(choice.children[1]),
    right: choice.dataset.choice === 'right',
  })),
  answers: answersIn(
    slot.querySelector<HTMLElement>(':scope > [data-answer]')?.dataset.answer ?? '',
  ),
  explanation: htmlOf(slot.querySelector(':scope > [data-explanation]')),
});

export const settingsIn = (query: string | undefined): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(query));

/** The JSON that a player or a figure carries: a recording's file, or a challenge. */
export const recordingIn = (slot: Element): string | undefined =>
  slot.querySelector(':scope > script')?.textContent;

/** The positions that a program's storyboard shows. */
export const statesIn = ({ states = '' }: { states?: string }): string[] => states.split(',');

export const attributesOf = ({ attributes }: Element): Record<string, string> =>
  Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));
