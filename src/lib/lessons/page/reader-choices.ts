import type { Playback } from '$lib/player/playback.svelte';
import type { Settings, Written } from '$lib/settings/schema';
import { queryOf, write } from '$lib/settings/write';

/** These say how a run is shown, and not which run or where in it. */
const PREFERENCES = ['code', 'order', 'format', 'speed', 'steps'];

/** The same in every language. */
const settingsOf = ({ schema }: Playback, own: Written): Settings =>
  schema.read({ ...own, lang: undefined }).settings;

const valueIn = (settings: Settings, name: string): unknown => Reflect.get(settings, name);

/**
 * What a reader has chosen in each of a lesson's players, so that no phrase or scene undoes it.
 * A player is known by `own`, the settings that its author gave it, which its scene has too.
 */
export class ReaderChoices {
  private readonly chosen = new Map<string, Written>();
  private readonly lastSeen = new WeakMap<Playback, Settings>();

  /** Whatever has changed since the player was last seen is the reader's doing. */
  note(playback: Playback, own: Written): Written {
    const settings = settingsOf(playback, own);
    const key =
      queryOf(write(playback.schema, settings)) +
      (playback.run.linesAfter ? playback.narrator.listing : '');
    const before = this.lastSeen.get(playback) ?? settings;
    const chosen = { ...this.chosen.get(key) };
    for (const name of PREFERENCES) {
      const value = valueIn(playback.settings, name);
      if (value !== valueIn(before, name)) chosen[name] = `${value}`;
    }
    this.chosen.set(key, chosen);
    this.lastSeen.set(playback, playback.settings);
    return chosen;
  }

  /** Shows a view with the reader's choices, save where the view is about that very setting. */
  open(playback: Playback, own: Written, view: Written): void {
    const { schema } = playback;
    const chosen = this.note(playback, own);
    const usual = write(schema, settingsOf(playback, own));
    const isSetByView = (name: string): boolean =>
      ![undefined, own[name], usual[name]].includes(view[name]);
    // Another solver may have no listing in the chosen language.
    const refused = schema.read({ ...view, ...chosen }).problems.map(({ name }) => name);
    const kept = PREFERENCES.filter(
      (name) => name in chosen && !isSetByView(name) && !refused.includes(name),
    );
    const choices = Object.fromEntries(kept.map((name) => [name, chosen[name]]));
    playback.open({ lang: own.lang, ...view, ...choices });
    this.lastSeen.set(playback, playback.settings);
  }
}
