import type { ChallengeHost } from '$lib/challenges/host';
import { BrowserProgressStore } from '$lib/exercises/browser-progress.svelte';
import type { ProgressStore, SaveNotice } from '$lib/exercises/progress';
import { createContext } from 'svelte';
import { ScormStore } from './scorm/store.svelte';
import { findLmsApi, Lms } from './scorm/lms';
import { tasksIn } from './slots';

/** The lesson's store, for the scenes of its lecture. */
export const [getProgressStore, setProgressStore] = createContext<ProgressStore>();

/** For a SCORM package that was opened where no platform answers. */
class PlatformlessStore extends BrowserProgressStore {
  override get notice(): SaveNotice {
    return super.notice ?? 'noPlatform';
  }
}

/** Opens the store that a lesson's element asks for. */
export function storeOf(lesson: HTMLElement): ProgressStore {
  const { name, formerName = name, scorm } = lesson.dataset;
  const units = [`lesson/${name}`, `lesson/${formerName}`] as const;
  if (scorm === undefined) return new BrowserProgressStore(...units);
  const api = findLmsApi();
  if (!api) return new PlatformlessStore(...units);

  const store = new ScormStore(new Lms(api), tasksIn(lesson));
  store.open();
  window.addEventListener('pagehide', () => store.close());
  window.addEventListener('pageshow', ({ persisted }) => persisted && store.open());
  return store;
}

export const [getChallengeHost, setChallengeHost] = createContext<ChallengeHost>();
