import {
  readChart,
  readStoryboard,
  type ChartSettings,
  type ProgramChart,
  type StoryboardSettings,
} from '$lib/lessons/figures';
import type { Challenge } from '$lib/challenges/challenge';
import type { Written } from '$lib/settings/schema';
import { recordingIn, settingsIn, taskNameOf } from './slots';

export const FIGURE_SLOTS = '[data-chart], [data-storyboard], [data-predict], [data-challenge]';

interface OfProgram {
  readonly recording: string;
  readonly written: Written;
}

/** What a slot in a built page is to be filled with. */
export type Figure =
  | { readonly kind: 'storyboard'; readonly storyboard: StoryboardSettings }
  | { readonly kind: 'chart'; readonly chart: ChartSettings }
  | { readonly kind: 'program-chart'; readonly counts: ProgramChart }
  | ({ readonly kind: 'program-storyboard' } & OfProgram)
  | {
      readonly kind: 'challenge';
      readonly task: string;
      readonly challenge: string | Challenge;
      readonly prompt: string;
      readonly code?: string;
      readonly languages?: string;
    }
  | ({ readonly kind: 'predict'; readonly task: string } & OfProgram);

export function figureIn(slot: HTMLElement): Figure | undefined {
  const { storyboard, chart, counts, predict, challenge, code, languages } = slot.dataset;
  const [recording, written] = [recordingIn(slot), settingsIn(storyboard ?? chart ?? predict)];
  if (challenge !== undefined) {
    const prompt = slot.querySelector(':scope > div')?.innerHTML ?? '';
    return {
      kind: 'challenge',
      task: taskNameOf(slot),
      challenge: recording ? JSON.parse(recording) : challenge,
      prompt,
      code,
      languages,
    };
  }
  if (counts) return { kind: 'program-chart', counts: JSON.parse(counts) };
  if (chart !== undefined) return { kind: 'chart', chart: readChart(written) };
  if (recording && predict !== undefined)
    return { kind: 'predict', recording, written, task: taskNameOf(slot) };
  if (storyboard === undefined) return undefined;
  return recording
    ? { kind: 'program-storyboard', recording, written }
    : { kind: 'storyboard', storyboard: readStoryboard(written) };
}
