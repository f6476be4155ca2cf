/** A check as the built page holds it. Each part but its task's name is HTML. */
export interface CheckContent {
  readonly task: string;
  readonly question: string;
  readonly choices: readonly { label: string; why: string; right: boolean }[];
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
  explanation: htmlOf(slot.querySelector(':scope > [data-explanation]')),
});

export const settingsIn = (query: string | undefined): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(query));
