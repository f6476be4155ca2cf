import { playerWordsFor } from '$lib/player/words';
import type { ProgramLanguage } from '$lib/recording/events';
import type { LessonReport } from './report';

// A lesson with `code-languages` is compiled once for each, and its page holds what differs.

export interface CodeVersion {
  readonly code: ProgramLanguage | undefined;
  readonly blocks: readonly string[];
}

/** The first version, with the others' blocks as templates after those that they replace. */
export const joinVersions = ([first, ...others]: readonly CodeVersion[]): string =>
  (first?.blocks ?? [])
    .flatMap((block, index) => [
      block,
      ...others
        .filter(({ blocks }) => blocks[index] !== block)
        .map(({ code, blocks }) => `<template data-code="${code}">${blocks[index]}</template>`),
    ])
    .join('');

/** Adds what a later version's report says anew, with the name of its language. */
export function addNotes(report: LessonReport, own: LessonReport, code: ProgramLanguage): void {
  const language = playerWordsFor('en').code.languages[code];
  for (const kind of ['errors', 'warnings'] as const) {
    const known = new Set(report[kind].map(({ line }) => line));
    for (const { line, message } of own[kind])
      if (!known.has(line)) report[kind].push({ line, message: `In ${language}: ${message}` });
  }
}
