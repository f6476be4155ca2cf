import { DRAFT_PREFIX, preferCode, preferredCode } from '$lib/challenges/drafts';
import { addProgress, allProgress, unitsIn } from '$lib/exercises/browser-progress.svelte';
import { entriesOf, parsed, type Scores } from '$lib/exercises/progress';
import { asProgramLanguage, type Program } from '$lib/recording/events';
import { keysIn, recall, remember } from '$lib/ui/storage';
import {
  copyIn,
  DRAFT_KEY,
  sameProgram,
  SavedPrograms,
  type Origin,
} from '$lib/workbench/saved-programs.svelte';
import { workIn } from '$lib/workbench/work';

// All that a learner has done in this browser, as a file for another.

const FORMAT = 'towerstep-work';
const VERSION = 1;
export const WORK_FILE_NAME = `${FORMAT}.json`;
/** Several times what a browser stores for one site. */
export const MAX_WORK_BYTES = 30e6;

export type Opening =
  | { readonly problem: 'too-large' | 'not-work' | 'newer' | 'not-stored' }
  /** `copies` counts the drafts that differed from one here. */
  | { readonly tasks: number; readonly drafts: number; readonly copies: number };

export function workFile(): string {
  const programs = new SavedPrograms();
  const challenges = keysIn('localStorage')
    .filter((key) => key.startsWith(DRAFT_PREFIX))
    .map((key) => [key.slice(DRAFT_PREFIX.length), recall('localStorage', key)]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    progress: allProgress(),
    code: preferredCode(),
    challenges: Object.fromEntries(challenges),
    draft: programs.read(DRAFT_KEY),
    copies: programs.copies.map((copy) => ({ ...copy, key: undefined })),
  });
}

function countNewTasks(added: Readonly<Record<string, Scores>>): number {
  const known = allProgress();
  return Object.entries(added).flatMap(([unit, scores]) =>
    Object.entries(scores).filter(([task, score]) => score > (known[unit]?.[task] ?? -1)),
  ).length;
}

/** Adds a file's work to what is here. A draft that differs from one here becomes a copy on `/code/`. */
export function openWorkFile(text: string | undefined): Opening {
  if (text === undefined) return { problem: 'too-large' };
  const file = Object.fromEntries(entriesOf(parsed(text)));
  if (file.format !== FORMAT || typeof file.version !== 'number') return { problem: 'not-work' };
  if (file.version > VERSION) return { problem: 'newer' };

  const progress = unitsIn(file.progress);
  const counts = { tasks: countNewTasks(progress), drafts: 0, copies: 0 };
  let isStored = addProgress(progress);
  const programs = new SavedPrograms();
  const keyOf = ({ language, source, input }: Program): string =>
    JSON.stringify([language, source, input]);
  const known = new Set(programs.copies.map(keyOf));

  function keepCopy(
    program: Program,
    origin: Origin,
    count: 'drafts' | 'copies',
    time?: number,
  ): void {
    if (known.has(keyOf(program))) return;
    known.add(keyOf(program));
    programs.saveCopy(program, origin, undefined, time);
    counts[count]++;
  }

  for (const [key, source] of entriesOf(file.challenges)) {
    const [name, code] = key.split('/').slice(-2);
    const [language, own] = [asProgramLanguage(code), recall('localStorage', DRAFT_PREFIX + key)];
    if (!language || typeof source !== 'string' || source === own) continue;
    if (own) keepCopy({ language, source, input: '' }, { kind: 'file', name }, 'copies');
    else {
      isStored = remember('localStorage', DRAFT_PREFIX + key, source) && isStored;
      counts.drafts++;
    }
  }

  const [draft, own] = [workIn(JSON.stringify(file.draft)), programs.read(DRAFT_KEY)];
  if (draft && !own?.source.trim() && !own?.input) {
    programs.saveDraft(draft);
    counts.drafts += Number(!own || !sameProgram(draft, own));
  } else if (draft && own && !sameProgram(draft, own)) keepCopy(draft, { kind: 'draft' }, 'copies');

  for (const each of Array.isArray(file.copies) ? file.copies : []) {
    const copy = copyIn(JSON.stringify(each));
    if (copy) keepCopy(copy, copy.origin, 'drafts', copy.time);
  }

  const code = asProgramLanguage(file.code);
  if (code && !preferredCode()) preferCode(code);
  return isStored && !programs.hasUnsaved ? counts : { problem: 'not-stored' };
}
