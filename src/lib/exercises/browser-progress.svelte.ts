import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import {
  bestOf,
  entriesOf,
  parsed,
  scoresIn,
  type ProgressStore,
  type SaveNotice,
  type Scores,
} from './progress';
import { forget, recall, remember } from '$lib/ui/storage';

const KEY = 'towerstep:progress:1';

type Units = Readonly<Record<string, unknown>>;

const readUnits = (): Units => Object.fromEntries(entriesOf(parsed(recall('localStorage', KEY))));

const hasLostKeys = (before: object, after: object): boolean =>
  Object.keys(before).some((key) => !(key in after));

export const resetProgress = (): void => forget('localStorage', KEY);

/** The sound scores of each unit. */
export const unitsIn = (value: unknown): Record<string, Scores> =>
  Object.fromEntries(entriesOf(value).map(([unit, scores]) => [unit, scoresIn(scores)]));

export const allProgress = (): Record<string, Scores> => unitsIn(readUnits());

/** Keeps the better of each pair of scores. False if they could not be stored. */
export function addProgress(added: Readonly<Record<string, Scores>>): boolean {
  const units = readUnits();
  const best = Object.entries(added).map(([unit, scores]) => [
    unit,
    bestOf(scoresIn(units[unit]), scores),
  ]);
  return remember('localStorage', KEY, JSON.stringify({ ...units, ...Object.fromEntries(best) }));
}

/**
 * Other tabs write too, so the storage is the one record of what is done. A tab only ever adds
 * its own new scores to what it finds there.
 */
export class BrowserProgressStore implements ProgressStore {
  private units = $state.raw(readUnits());
  private unsaved = $state.raw<Scores>({});
  private refused = $state(false);

  private readonly followOtherTabs = createSubscriber(() => {
    // A page that waits in the cache of the Back button is not told of changes.
    const stops = ['storage', 'pageshow'].map((type) => on(window, type, () => this.refresh()));
    return () => stops.forEach((stop) => stop());
  });

  /**
   * @param unit `practice`, or `lesson/` and a lesson's name.
   * @param formerUnit Stands in for the unit until that is first written, and is never changed.
   */
  constructor(
    private readonly unit: string,
    private readonly formerUnit = unit,
  ) {}

  get scores(): Scores {
    this.followOtherTabs();
    return bestOf(this.stored, this.unsaved);
  }

  get notice(): SaveNotice | undefined {
    return this.refused ? 'storageRefused' : undefined;
  }

  record(task: string, score: number): void {
    this.refresh();
    this.unsaved = bestOf(this.unsaved, { [task]: score });
    this.save();
  }

  save(): void {
    this.refresh();
    this.write(bestOf(this.stored, this.unsaved));
  }

  reset(): void {
    this.refresh();
    this.unsaved = {};
    this.write({});
  }

  /** Catches up with the storage. After a reset elsewhere, what was not saved goes too. */
  refresh(): void {
    const [units, stored] = [this.units, this.stored];
    this.units = readUnits();
    if (hasLostKeys(units, this.units) || hasLostKeys(stored, this.stored)) this.clearUnsaved();
  }

  private get stored(): Scores {
    return scoresIn(this.units[this.unit] ?? this.units[this.formerUnit]);
  }

  private write(scores: Scores): void {
    if (JSON.stringify(scores) === JSON.stringify(this.stored)) return this.clearUnsaved();
    const units = { ...this.units, [this.unit]: scores };
    this.refused = !remember('localStorage', KEY, JSON.stringify(units));
    if (this.refused) return;
    this.units = units;
    this.clearUnsaved();
  }

  private clearUnsaved(): void {
    this.unsaved = {};
    this.refused = false;
  }
}
