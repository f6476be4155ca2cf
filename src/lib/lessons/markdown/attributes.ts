import type { Problem } from '$lib/settings/schema';
import { hanoiWordsFor } from '$lib/hanoi/words';
import type { Directives } from 'mdast-util-directive';
import { didYouMean, type LessonReport } from './report';

const en = hanoiWordsFor('en');

/** A directive's settings. One with a name that is not on the list is an error. */
export function attributesOf<Name extends string>(
  node: Directives,
  names: readonly Name[],
  report: LessonReport,
): Partial<Record<Name, string>> {
  const written: Partial<Record<Name, string>> = {};
  for (const [key, value] of Object.entries(node.attributes ?? {})) {
    const name = names.find((known) => known === key.toLowerCase());
    // People put commas between settings, as in other braces.
    if (name)
      written[name] = /^(caption|input|answer)$/.test(name)
        ? (value ?? '')
        : (value ?? '').replace(/,$/, '');
    else {
      const advice = /^(src|file|path)$/i.test(key)
        ? 'Name a program’s file with program=.'
        : didYouMean(key, names);
      report.error(node, `“${key}” is not a setting of ${node.name.toLowerCase()}. ${advice}`);
    }
  }
  return written;
}

export function reportProblems(
  node: Directives,
  problems: readonly Problem[],
  report: LessonReport,
): void {
  for (const problem of problems) {
    const { allowed, value } = problem;
    const nearest = allowed.kind === 'one-of' ? ` ${didYouMean(value, allowed.choices)}` : '';
    report.error(node, en.problem(problem) + nearest);
  }
}
