import type { RecordedRun } from '$lib/recording/run';
import { schemaFor } from '$lib/settings/read';
import type { Panel, Settings, Written } from '$lib/settings/schema';
import { Playback, type PlaybackOptions } from '../playback.svelte';
import { recordingNarrator } from './narrator';
import type { ShownRecording } from './shown';
import { recordedWordsFor } from './words';

export const RECORDING_PANELS: readonly Panel[] = [
  'board',
  'tree',
  'stack',
  'code',
  'sentence',
  'controls',
];

export interface RecordingOptions extends PlaybackOptions {
  /** The program's name. */
  readonly name?: string;
  /** Those to show where the settings name none. */
  readonly panels?: readonly Panel[];
}

export class RecordingPlayback extends Playback<Settings, unknown, unknown, RecordedRun> {
  readonly words = $derived(recordedWordsFor(this.lang));
  readonly board = $derived.by(() => this.shown.boardIn?.(this.words.tag));
  readonly narrator = $derived.by(() =>
    recordingNarrator(this.run, this.board, this.words, this.name),
  );
  private readonly name: string | undefined;

  constructor(
    private readonly shown: ShownRecording,
    written: Written = {},
    options: RecordingOptions = {},
  ) {
    super(schemaFor(shown.run, options.panels ?? RECORDING_PANELS), written, options);
    this.name = options.name;
  }
}
