import { BrowserProgressStore } from '$lib/exercises/browser-progress.svelte';
import type { ProgressStore, SaveNotice } from '$lib/exercises/progress';
import { createContext } from 'svelte';
import { ScormLedger } from './scorm/ledger.svelte';
import { findLmsApi, Lms } from './scorm/lms';
import { tasksIn } from './slots';

/** The lesson's ledger, for the scenes of its lecture. */
export const [getLedger, setLedger] = createContext<ProgressStore>();

/** For a SCORM package that was opened where no platform answers. */
class PlatformlessLedger extends BrowserProgressStore {
  override get notice(): SaveNotice {
    return super.notice ?? 'noPlatform';
  }
}

/** Opens the ledger that a lesson's element asks for. */
export function ledgerOf(lesson: HTMLElement): ProgressStore {
  const { name, formerName = name, scorm } = lesson.dataset;
  const units = [`lesson/${name}`, `lesson/${formerName}`] as const;
  if (scorm === undefined) return new BrowserProgressStore(...units);
  const api = findLmsApi();
  if (!api) return new PlatformlessLedger(...units);

  const ledger = new ScormLedger(new Lms(api), tasksIn(lesson));
  ledger.open();
  window.addEventListener('pagehide', () => ledger.close());
  window.addEventListener('pageshow', ({ persisted }) => persisted && ledger.open());
  return ledger;
}
