import type { Program, ProgramLanguage } from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import type { DataType, Datum } from './data';

export const ASPECTS = ['result', 'arguments', 'output', 'moves'] as const;
/** Something about a call that can be compared. */
export type Aspect = (typeof ASPECTS)[number];

/** What a call did, in the aspects that count. */
export type Answer = Partial<Record<Aspect, Datum>>;

/** A challenge as its author wrote it. */
export interface ChallengeSource {
  readonly name: string;
  readonly solution: Pick<Program, 'language' | 'source'>;
  /** Each is a call, as text. */
  readonly cases: readonly string[];
  /** Besides the result. */
  readonly compare?: readonly Aspect[];
  readonly isAnyOrder?: boolean;
  readonly isRecursionOptional?: boolean;
  /** Without any, all that can pass its values. */
  readonly languages?: readonly ProgramLanguage[];
  readonly starters?: Partial<Record<ProgramLanguage, string>>;
}

/** All that it takes to call the function, and to read what it did. */
export interface Signature {
  readonly functionName: string;
  readonly parameters: readonly { readonly name: string; readonly type: DataType }[];
  readonly returns: DataType;
  readonly compare: readonly Aspect[];
}

export interface Case {
  readonly values: readonly Datum[];
  readonly due: Answer;
}

/** A challenge whose solution has been run. A built page holds it as JSON. */
export interface Challenge
  extends Omit<ChallengeSource, 'cases' | 'compare' | 'languages'>, Signature {
  /** The smallest first. */
  readonly cases: readonly Case[];
  readonly languages: readonly ProgramLanguage[];
}

export type RunProgram = (program: Program) => Promise<Recording>;
