import type { Solution } from '../solver';
import { transferOf, type HanoiCall, type HanoiStep, type HanoiMoment } from '../tower';
import type { SolverSettings } from '../settings';
import { entryOf, makesCalls } from '$lib/trace/run';
import { trustsAny, type Trust } from '$lib/trace/trust';
import type { HanoiWords } from '../words';
import type { NamedStep, StoryPart, NamedTask, Story } from '../words/story';
import type { Sentence } from '$lib/player/sentence';

export interface NarrationContext {
  readonly words: HanoiWords;
  readonly settings: Pick<SolverSettings, 'solver' | 'pegs'> &
    Partial<Pick<SolverSettings, 'until' | 'panels'>>;
  readonly run: Solution;
  readonly trust: Trust;
}

export function storyOf(words: HanoiWords, { name }: SolverSettings['solver']): Story {
  const story = words.stories[name];
  if (!story) throw new Error(`The solver ${name} has no story`);
  return story;
}

export function partOf(story: Story, step: Pick<HanoiStep, 'part'>): StoryPart {
  const part = story.parts[step.part];
  if (!part) throw new Error(`The story "${story.title}" has no part ${step.part}`);
  return part;
}

export function actionOf(step: HanoiStep, pegs: readonly string[]): NamedStep {
  const { smallest, largest, from, to } = transferOf(step);
  return { n: largest - smallest + 1, disk: largest, from: pegs[from] ?? '', to: pegs[to] ?? '' };
}

function sceneOf(call: HanoiCall, pegs: readonly string[]): NamedTask {
  const { n, disk, from, to } = actionOf(call, pegs);
  return { n, largest: disk, source: from, target: to, spare: pegs[call.task.spare ?? -1] ?? '' };
}

/** For where there is nothing to press, or to look inside. */
const uninviting = ({ text, stress }: Sentence): Sentence => ({ text, stress });

function opening(first: HanoiCall, { words, settings }: NarrationContext): Sentence {
  const { narration } = words;
  const scene = sceneOf(first, settings.pegs);
  const step = first.stepAt(entryOf(first) + 1n);
  if (!step || step.kind === 'output') return narration.opening(narration.planForNone);
  if (scene.n === 1) return narration.opening(narration.planForOne(scene));
  const { plan } = storyOf(words, settings.solver);
  return narration.opening(plan(scene, actionOf(step, settings.pegs)));
}

function closing(first: HanoiCall, { words, settings, run, trust }: NarrationContext): Sentence {
  const forRecursion = trustsAny(trust, run.size.depth)
    ? 'look'
    : first.task.n < 3
      ? 'grow'
      : 'trust';
  const next = settings.solver.recursive ? forRecursion : 'compare';
  const sentence = words.narration.end(sceneOf(first, settings.pegs), first.effects, next);
  const hasTree = settings.panels?.includes('tree') ?? true;
  return next === 'look' && !hasTree ? uninviting(sentence) : sentence;
}

/** The sentence for a moment: what has just happened, and why. */
export function narrate({ arrival, stack }: HanoiMoment, source: NarrationContext): Sentence {
  const { words, run, trust } = source;
  const { narration } = words;
  const settings = { ...source.settings, pegs: source.settings.pegs.map(narration.peg) };
  const context = { words, settings, run, trust };
  if (!arrival || !run.first) return narration.noCall;
  if (arrival.kind === 'output') throw new Error('A built-in solver prints nothing but moves');

  const caller = stack.at(arrival.kind === 'enter' ? -2 : -1)?.call;
  if (!caller) {
    if (arrival.kind !== 'enter') return closing(run.first, context);
    const sentence = opening(run.first, context);
    return settings.until === 0n ? uninviting(sentence) : sentence;
  }

  const scene = sceneOf(caller, settings.pegs);
  const action = actionOf(arrival.step, settings.pegs);
  const part = partOf(storyOf(words, settings.solver), arrival.step);
  const why = part.why(scene, action);
  switch (arrival.kind) {
    case 'effect':
      return narration.move(why, action);
    case 'trusted':
      return narration.trusted(why);
    case 'enter':
      return narration.enter(why, sceneOf(arrival.step, settings.pegs), !makesCalls(arrival.step));
    case 'return':
      return narration.return(sceneOf(arrival.step, settings.pegs), scene, part.rest?.(scene));
  }
}
