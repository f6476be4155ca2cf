import { parsed } from '$lib/exercises/progress';
import { forget, keysIn, recall, remember } from '$lib/ui/storage';
import type { Program } from '$lib/recording/events';
import { SvelteMap } from 'svelte/reactivity';
import { workIn } from './work';

export const DRAFT_KEY = 'towerstep:draft:1';
/** A key for each copy, so that two tabs never write over each other's. */
const COPY_PREFIX = 'towerstep:copy:1:';

const ORIGINS = ['example', 'file', 'link', 'draft'] as const;

/** What a copy began as. An example and a file have a name. */
export interface Origin {
  readonly kind: (typeof ORIGINS)[number];
  readonly name?: string;
}

/** A program that the learner has changed, and that is not the draft. */
export interface Copy extends Program {
  readonly key: string;
  readonly origin: Origin;
  /** Of the last change, in milliseconds since 1970. */
  readonly time: number;
}

export const sameProgram = (a: Program, b: Program): boolean =>
  a.language === b.language && a.source === b.source && a.input === b.input;

export function copyIn(json: string | undefined): Omit<Copy, 'key'> | undefined {
  const program = workIn(json);
  const { origin, time } = (parsed(json) ?? {}) as Partial<Copy>;
  const kind = ORIGINS.find((known) => known === origin?.kind) ?? 'draft';
  const name = String(origin?.name ?? '');
  return program && { ...program, origin: { kind, name }, time: Number(time) || 0 };
}

const newKey = (): string => COPY_PREFIX + Math.random().toString(36).slice(2);

/** The draft and the copies. What the browser refuses to store is held for as long as the page is. */
export class SavedPrograms {
  private readonly unsaved = new SvelteMap<string, string>();
  /** Stands in for the browser's storage, which is not reactive. */
  private revision = $state(0);

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Newest first. */
  get copies(): Copy[] {
    void this.revision;
    const stored = keysIn('localStorage').filter((key) => !this.unsaved.has(key));
    return [...stored, ...this.unsaved.keys()]
      .filter((key) => key.startsWith(COPY_PREFIX))
      .flatMap((key) => this.copyAt(key) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  read(key: string): Program | undefined {
    return workIn(this.jsonAt(key));
  }

  saveDraft({ language, source, input }: Program): void {
    this.write(DRAFT_KEY, { language, source, input });
  }

  /** Returns the copy's key. */
  saveCopy(
    { language, source, input }: Program,
    origin: Origin,
    key = newKey(),
    time = Date.now(),
  ): string {
    this.write(key, { language, source, input, origin, time });
    return key;
  }

  remove(key: string): void {
    forget('localStorage', key);
    this.unsaved.delete(key);
    this.refresh();
  }

  /** For when another tab may have written. */
  refresh(): void {
    this.revision++;
  }

  private jsonAt(key: string): string | undefined {
    void this.revision;
    return this.unsaved.get(key) ?? recall('localStorage', key);
  }

  private copyAt(key: string): Copy | undefined {
    const copy = copyIn(this.jsonAt(key));
    return copy && { ...copy, key };
  }

  private write(key: string, value: object): void {
    this.unsaved.set(key, JSON.stringify(value));
    // Those refused before are tried again, since there may be room by now.
    for (const [waiting, json] of this.unsaved) {
      if (remember('localStorage', waiting, json)) this.unsaved.delete(waiting);
    }
    this.refresh();
  }
}
