import type { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import { readSettings, writeSettings, type Name, type SolverSettings } from '$lib/hanoi/settings';
import type { Written } from '$lib/settings/schema';
import { queryOf } from '$lib/settings/write';

/** These say how a run is shown, and not which run or where in it. */
const PREFERENCES = ['code', 'order', 'format', 'speed', 'steps'] as const satisfies Name[];

/** The same in every language. */
const settingsOf = (own: Written): SolverSettings =>
  readSettings({ ...own, lang: undefined }).settings;

/**
 * What a reader has chosen in each of a lesson's players, so that no phrase or scene undoes it.
 * A player is known by `own`, the settings that its author gave it, which its scene has too.
 */
export class ReaderChoices {
  private readonly chosen = new Map<string, Written>();
  private readonly lastSeen = new WeakMap<SolverPlayback, SolverSettings>();

  /** Whatever has changed since the player was last seen is the reader's doing. */
  note(playback: SolverPlayback, own: Written): Written {
    const settings = settingsOf(own);
    const key = queryOf(writeSettings(settings));
    const before = this.lastSeen.get(playback) ?? settings;
    const chosen = { ...this.chosen.get(key) };
    for (const name of PREFERENCES) {
      if (playback.settings[name] !== before[name]) chosen[name] = `${playback.settings[name]}`;
    }
    this.chosen.set(key, chosen);
    this.lastSeen.set(playback, playback.settings);
    return chosen;
  }

  /** Shows a view with the reader's choices, save where the view is about that very setting. */
  open(playback: SolverPlayback, own: Written, view: Written): void {
    const chosen = this.note(playback, own);
    const usual = writeSettings(settingsOf(own));
    const isSetByView = (name: Name): boolean =>
      ![undefined, own[name], usual[name]].includes(view[name]);
    // Another solver may have no listing in the chosen language.
    const refused = readSettings({ ...view, ...chosen }).problems.map(({ name }) => name);
    const kept = PREFERENCES.filter(
      (name) => name in chosen && !isSetByView(name) && !refused.includes(name),
    );
    const choices = Object.fromEntries(kept.map((name) => [name, chosen[name]]));
    playback.open({ lang: own.lang, ...view, ...choices });
    this.lastSeen.set(playback, playback.settings);
  }
}
