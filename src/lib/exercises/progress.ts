/** The best score, from 0 to 1, of each task that has been done. */
export type Scores = Readonly<Record<string, number>>;

/** Why progress is not being kept where the learner would expect. */
export type SaveNotice = 'storageRefused' | 'platformRefused' | 'notForCredit' | 'noPlatform';

/** Where one lesson's scores are kept. Its fields are reactive. */
export interface ProgressStore {
  /** These include any that could not be saved. */
  readonly scores: Scores;
  readonly notice: SaveNotice | undefined;
  record(task: string, score: number): void;
  /** Saves whatever is not saved yet. */
  save(): void;
  /** A learning platform's record is not the learner's to clear. */
  reset?(): void;
}

export const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];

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

/** Every task of either, with the better of its scores. */
export const bestOf = (some: Scores, others: Scores): Scores =>
  Object.fromEntries(
    Object.entries({ ...some, ...others }).map(([task, score]) => [
      task,
      Math.max(score, some[task] ?? 0),
    ]),
  );
