import { forget, recall, remember } from './storage';

const KEY = 'towerstep:progress:1';

/** The best score, from 0 to 1, of each task that has been done. */
export type Scores = Readonly<Record<string, number>>;

/** Where one lesson's scores are kept. */
export interface Ledger {
  read(): Scores;
  write(scores: Scores): void;
}

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : [];

/** Undefined for text that is missing or damaged. */
export function parsed(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

/** Keeps whatever is sound. */
export const scoresIn = (value: unknown): Scores =>
  Object.fromEntries(
    entriesOf(value).filter(
      (entry): entry is [string, number] =>
        typeof entry[1] === 'number' && entry[1] >= 0 && entry[1] <= 1,
    ),
  );

export const withScore = (scores: Scores, task: string, score: number): Scores => ({
  ...scores,
  [task]: Math.max(score, scores[task] ?? 0),
});

const units = (): Map<string, unknown> => new Map(entriesOf(parsed(recall('localStorage', KEY))));

/** A unit is `practice`, or `lesson/` and a lesson's name. It reads afresh, as other tabs write too. */
export const browserLedger = (unit: string): Ledger => ({
  read: () => scoresIn(units().get(unit)),
  write: (scores) =>
    remember('localStorage', KEY, JSON.stringify(Object.fromEntries(units().set(unit, scores)))),
});

export const resetProgress = (): void => forget('localStorage', KEY);
