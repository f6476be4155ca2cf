import type { ProgramLanguage } from '$lib/recording/events';
import type { Roles, Solving } from './roles';

/** Replaces `removed` lines, starting at `line`, which counts from 1. */
export interface Edit {
  readonly line: number;
  readonly removed: number;
  readonly added: readonly string[];
}

export interface RepairableSource {
  readonly lines: readonly string[];
  readonly language: ProgramLanguage;
  readonly solving: Solving;
  readonly roles: Roles;
  /** The parameter that gives the size. */
  readonly count: string;
}

export const replacing = (line: number, text: string): Edit => ({
  line,
  removed: 1,
  added: [text],
});

export const removing = (line: number): Edit => ({ line, removed: 1, added: [] });

export const edited = (lines: readonly string[], edits: readonly Edit[]): string =>
  edits
    .toSorted((a, b) => b.line - a.line)
    .reduce((all, { line, removed, added }) => all.toSpliced(line - 1, removed, ...added), lines)
    .join('\n');
