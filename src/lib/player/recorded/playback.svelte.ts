import type { RecordedRun } from '$lib/recording/run';

import type { Settings, Written } from '$lib/settings/schema';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Board } from '../board';
import BoardPanel from '../board/BoardPanel.svelte';
import type { BoardChoice, DataBoard } from '../board/data-board';
import type { BoardView } from '../board/view';
import { Playback, type PlaybackOptions } from '../playback.svelte';
import { recordingNarrator } from './narrator';
import { sceneAt } from './scene';
import { chosen, schemaOf, type ShownRecording } from './shown';
import { recordedWordsFor } from './words';

export class RecordingPlayback extends Playback<Settings, unknown, unknown, RecordedRun> {
  readonly words = $derived(recordedWordsFor(this.lang));
  readonly scene = $derived(
    sceneAt(this.run, this.cursor, this.moment, this.settings.steps, this.words),
  );
  /** The board whose effects are the run's. It labels the tree, whatever picture is shown. */
  private readonly own = $derived.by(() => this.shown.boardIn?.(this.words.tag));
  private readonly loaded = new SvelteMap<BoardChoice, DataBoard>();
  /** The address of the board's script, if that could not be had. */
  private missing = $state<string>();
  private readonly choice = $derived.by(() => {
    const { board, show } = this.settings;
    return this.own && !board && !show
      ? undefined
      : chosen(this.shown.choices ?? [], this.settings);
  });
  readonly data = $derived(this.choice && this.loaded.get(this.choice));
  readonly board = $derived.by(() => (this.choice ? this.boardFor(this.choice) : this.own));
  /** Those on show in place of the settings' own, while it is being presented. */
  presentedPanels = $state.raw<Settings['panels']>();
  private readonly showsCode = $derived(
    (this.presentedPanels ?? this.settings.panels).includes('code'),
  );
  readonly narrator = $derived.by(() =>
    recordingNarrator(
      this.run,
      this.own,
      this.data,
      this.words,
      this.shown.name,
      this.choice?.name,
      this.showsCode,
    ),
  );

  constructor(
    readonly shown: ShownRecording,
    written: Written = {},
    options: PlaybackOptions = {},
  ) {
    super(schemaOf(shown), written, options);
    for (const [choice, data] of shown.loaded ?? []) this.loaded.set(choice, data);
  }

  another(written: Written): RecordingPlayback {
    const shown = { ...this.shown, loaded: this.loaded };
    const other = new RecordingPlayback(shown, written, { lang: this.lang });
    void untrack(() => other.loadBoard());
    return other;
  }

  /** Fetches the code of the board that the settings ask for. */
  async loadBoard(): Promise<void> {
    const { choice } = this;
    this.missing = undefined;
    try {
      if (choice && !this.loaded.has(choice)) this.loaded.set(choice, await choice.load());
    } catch (error) {
      this.missing = (error as Error).message;
    }
  }

  protected override rewrite(written: Written, resetTrust?: boolean): void {
    super.rewrite(written, resetTrust);
    void this.loadBoard();
  }

  private boardFor(choice: BoardChoice): Board & { view: BoardView } {
    const { words, data, own } = this;
    const view: BoardView = {
      words,
      choices: this.shown.choices ?? [],
      choice,
      data,
      missing: () => this.missing,
      retry: () => void this.loadBoard(),
      scene: () => this.scene,
      speed: () => this.settings.speed,
      choose: ({ kind, name }) => this.choose({ board: kind, show: name ?? undefined }),
    };
    return {
      view,
      kind: choice.kind,
      title: choice.name ?? words.boards.kinds[choice.kind],
      Picture: BoardPanel,
      leastWidth: data?.leastWidth,
      state: () => {
        const state = this.scene.now.isDetailed ? data?.stateAt(this.scene) : undefined;
        return state && { name: choice.name, ...state };
      },
      callLabel: (call) => own?.callLabel(call),
      effectLabel: own?.effectLabel?.bind(own),
    };
  }
}
