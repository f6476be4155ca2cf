import {
  ASPECTS,
  type Challenge,
  type ChallengeSource,
  type RunProgram,
} from '$lib/challenges/challenge';
import { readCase } from '$lib/challenges/cases';
import { FaultyChallenge, prepare } from '$lib/challenges/prepare';
import { BUILT_IN_NAMES, builtInNamed } from '$lib/challenges/set';
import { isChallenge } from '$lib/exercises/settings';
import type { ProgramLanguage } from '$lib/recording/events';
import * as parse from '$lib/settings/parsers';
import { Reader } from '$lib/settings/read';
import type { Code, Root, RootContent } from 'mdast';
import type { ContainerDirective, LeafDirective } from 'mdast-util-directive';
import { visit } from 'unist-util-visit';
import { attributesOf, reportProblems } from './attributes';
import { languageNamed, languagesIn } from './languages';
import { CHALLENGE } from './names';
import { isEnded } from './parse';
import { didYouMean, Mistake, type LessonReport } from './report';

type ChallengeNode = LeafDirective | ContainerDirective;

export interface LessonChallenge {
  readonly node: ChallengeNode;
  /** With its hidden cases. */
  readonly challenge: Challenge;
  /** Those that may go into the page. */
  readonly shown: Challenge['cases'];
  /** Absent for a built-in one, which has its own. */
  readonly prompt?: RootContent[];
  /** The language that it opens in. */
  readonly code?: ProgramLanguage;
}

const NAMES = ['name', 'languages', 'code', 'compare', 'order', 'recursion'] as const;

const wordsOf = ({ lang, meta }: Code): string[] =>
  `${lang ?? ''} ${meta ?? ''}`.toLowerCase().match(/[^\s,]+/g) ?? [];
const firstLineOf = ({ position }: Code): number => (position?.start.line ?? 0) + 1;
const languageOf = (block: Code): ProgramLanguage =>
  languageNamed(wordsOf(block).find((word) => !/^(solution|starter)$/.test(word)) ?? '');

async function builtIn(
  node: LeafDirective,
  run: RunProgram,
  report: LessonReport,
): Promise<LessonChallenge> {
  const {
    name = '',
    languages,
    code,
  } = attributesOf(node, ['kind', 'name', 'languages', 'code', 'lang'], report);
  const source = builtInNamed(name);
  if (!source)
    throw new Mistake(
      `“${name}” is not a built-in challenge. ${didYouMean(name, BUILT_IN_NAMES)} For one of your own, write :::challenge.`,
    );
  const challenge = await prepare({ ...source, languages: languagesIn(languages) }, run);
  return { node, challenge, shown: challenge.cases, code: languagesIn(code)?.[0] };
}

async function written(
  node: ContainerDirective,
  text: string,
  run: RunProgram,
  report: LessonReport,
): Promise<LessonChallenge | undefined> {
  if (!isEnded(node, text))
    throw new Mistake('This challenge is never ended. Put ::: on a line after its cases.');
  const settings = attributesOf(node, NAMES, report);
  const reader = new Reader(settings);
  const marked = (role: string): Code[] =>
    node.children.filter(
      (child): child is Code => child.type === 'code' && wordsOf(child).includes(role),
    );
  const [solutions, starters, blocks] = [marked('solution'), marked('starter'), marked('cases')];
  const [solution] = solutions;
  if (!solution || solutions.length > 1)
    throw new Mistake(
      'A challenge needs one solution, in a block that begins ```python solution or ```javascript solution.',
    );
  const language = languageOf(solution);
  if (language !== 'python' && language !== 'javascript')
    throw new Mistake(
      'The solution has to be in Python or JavaScript. It serves learners in all five languages.',
    );
  const own = new Set<RootContent>([solution, ...starters, ...blocks]);
  const prompt = node.children.filter((child) => !own.has(child));
  if (prompt.length === 0)
    throw new Mistake('A challenge needs some words that say what the function has to do.');

  // A slip here would publish cases that were meant to be hidden.
  const odd = blocks
    .flatMap(wordsOf)
    .find((word) => !/^(cases|hidden|text|txt|py|python|js|javascript)$/.test(word));
  if (odd) throw new Mistake(`A block of cases cannot be marked “${odd}”. Did you mean “hidden”?`);
  const cases = blocks.flatMap((block) =>
    block.value.split('\n').map((call, index) => ({
      call,
      line: firstLineOf(block) + index,
      isHidden: wordsOf(block).includes('hidden'),
    })),
  );
  const source: ChallengeSource = {
    name: settings.name?.trim() ?? '',
    solution: { language, source: solution.value },
    cases: cases.map(({ call }) => call),
    compare: reader.read('compare', parse.anyOf(ASPECTS))?.filter((aspect) => aspect !== 'result'),
    isAnyOrder: reader.read('order', parse.oneOf(['any', 'same'])) === 'any',
    isRecursionOptional:
      reader.read('recursion', parse.oneOf(['optional', 'required'])) === 'optional',
    languages: languagesIn(settings.languages),
    starters: Object.fromEntries(starters.map((block) => [languageOf(block), `${block.value}\n`])),
  };
  reportProblems(node, reader.problems, report);
  try {
    const prepared = await prepare(source, run);
    const open = new Set(
      cases.flatMap(({ call, isHidden }) =>
        isHidden ? [] : JSON.stringify(readCase(call)?.values ?? null),
      ),
    );
    const shown = prepared.cases.filter(({ values }) => open.has(JSON.stringify(values)));
    if (shown.length === 0) throw new Mistake('A challenge needs some cases that are not hidden.');
    const challenge = {
      ...prepared,
      name: source.name || prepared.functionName.replaceAll('_', '-'),
    };
    return { node, challenge, shown, prompt, code: languagesIn(settings.code)?.[0] };
  } catch (error) {
    if (!(error instanceof FaultyChallenge)) throw error;
    const { case: index = -1, line } = error.where;
    report.error(
      cases[index]?.line ?? (line ? firstLineOf(solution) + line - 1 : node),
      error.message,
    );
    return undefined;
  }
}

export function challengeNodesIn(tree: Root): ChallengeNode[] {
  const nodes: ChallengeNode[] = [];
  visit(tree, (node) => {
    if (node.type !== 'leafDirective' && node.type !== 'containerDirective') return;
    const kind = Object.entries(node.attributes ?? {}).find(
      ([key]) => key.toLowerCase() === 'kind',
    )?.[1];
    const name = node.name.toLowerCase();
    if (
      name === CHALLENGE ||
      (name === 'exercise' &&
        node.type === 'leafDirective' &&
        isChallenge({ kind: kind?.replace(/,$/, '') }))
    )
      nodes.push(node);
  });
  return nodes;
}

/** Runs each challenge's solution on its cases. One that is faulty goes into the report instead. */
export async function readChallenges(
  nodes: readonly ChallengeNode[],
  text: string,
  run: RunProgram,
  report: LessonReport,
): Promise<LessonChallenge[]> {
  const found: LessonChallenge[] = [];
  for (const node of nodes) {
    try {
      const one = await (node.type === 'leafDirective'
        ? builtIn(node, run, report)
        : written(node, text, run, report));
      if (found.some(({ challenge }) => challenge.name === one?.challenge.name))
        throw new Mistake(
          `Another challenge has the name “${one?.challenge.name}”. Give this one its own, with name=.`,
        );
      if (one) found.push(one);
    } catch (error) {
      if (!(error instanceof Mistake || error instanceof FaultyChallenge)) throw error;
      report.error(node, error.message);
    }
  }
  return found;
}
