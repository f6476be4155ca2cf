import { MAX_SEARCHED_DISKS } from '$lib/hanoi/hint';
import { MAX_DISKS } from '$lib/hanoi/tower';
import * as parse from '$lib/settings/parsers';
import { namedIn, Reader } from '$lib/settings/read';
import { NAMES, readSettings, type SolverSettings } from '$lib/hanoi/settings';
import type { Problem } from '$lib/settings/schema';

export const KINDS = ['play', 'delegate', 'predict', 'bug'] as const;
export type Kind = (typeof KINDS)[number];

/** One for each thing that learners commonly believe, in the order that a run gets to them. */
export const QUESTIONS = [
  ...(['count', 'order', 'return', 'n', 'disks', 'roles'] as const),
  ...(['zero', 'swap'] as const),
] as const;
export type QuestionName = (typeof QUESTIONS)[number];

export const BUGS = ['swapped', 'wrong-peg', 'missing-call', 'no-base', 'shuttle'] as const;
export type BugName = (typeof BUGS)[number];

export const EXERCISE_NAMES = ['kind', ...NAMES, 'seed', 'only', 'name'] as const;
export type WrittenExercise = Partial<Record<(typeof EXERCISE_NAMES)[number], string>>;

/** It is no game with pegs, and so has none of their settings. */
export const isChallenge = ({ kind = '' }: WrittenExercise): boolean =>
  parse.fold(kind) === 'challenge';

export const MAX_SEED = 2n ** 32n - 1n;

export interface ExerciseDefinition {
  readonly kind: Kind;
  readonly settings: SolverSettings;
  readonly seed: number | undefined;
  readonly questions: readonly QuestionName[];
  readonly bugs: readonly BugName[];
  readonly problems: readonly Problem[];
}

/** Play follows any solver's rules. Those that change them have their hints searched for. */
export const hasClassicRules = ({ solver }: SolverSettings): boolean =>
  solver.pegCount === 3 && !solver.routes;

/** Fewer than three disks hide some mistakes, and more than five take too long to watch. */
export function diskRange(kind: Kind, settings: SolverSettings): [number, number] {
  if (kind === 'predict' || kind === 'bug') return [3, 5];
  if (kind === 'delegate') return [2, MAX_DISKS];
  return [1, hasClassicRules(settings) ? MAX_DISKS : MAX_SEARCHED_DISKS];
}

/** Always usable, like the player's settings: a bad value is replaced by its default. */
export function readExercise(written: WrittenExercise): ExerciseDefinition {
  const reader = new Reader(written);
  const kind = reader.read('kind', parse.oneOf(KINDS)) ?? 'play';
  const seed = reader.read('seed', parse.whole(MAX_SEED));
  const questions = kind === 'predict' ? reader.read('only', parse.anyOf(QUESTIONS)) : undefined;
  const bugs = kind === 'bug' ? reader.read('only', parse.anyOf(BUGS)) : undefined;

  const solver = kind === 'play' ? written.solver : reader.read('solver', parse.oneOf(['classic']));
  const [min, max] = diskRange(kind, readSettings({ solver }).settings);
  const disks = reader.read('disks', parse.between(min, max))?.toString();
  const { settings, problems } = readSettings({ ...written, solver, disks });
  return {
    kind,
    settings,
    seed: seed === undefined ? undefined : Number(seed),
    questions: questions ?? QUESTIONS,
    bugs: bugs ?? BUGS,
    problems: [...reader.problems, ...problems],
  };
}

/** In a URL the kind is called `exercise`, since that is what sets it apart from a player's. */
export function exerciseInQuery(query: URLSearchParams): WrittenExercise {
  const { exercise, ...written } = namedIn(query, [...EXERCISE_NAMES, 'exercise']);
  return exercise === undefined ? written : { ...written, kind: exercise };
}
