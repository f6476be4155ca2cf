import { failureOf } from '$lib/player/recorded/shortfalls';
import { PROGRAM_LANGUAGES, type ProgramLanguage } from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import { sort } from 'd3';
import { wrongAspect } from './answers';
import { BadCase, readCase } from './cases';
import type { Answer, Challenge, ChallengeSource, RunProgram, Signature } from './challenge';
import { datumText, typeOf, type DataType, type Datum } from './data';
import { calleeIn } from './harness/callee';
import { foldedName, ownParameters } from './harness/entry';
import { recurses } from './recursion';
import { runCases } from './run-cases';

export const MAX_CASES = 50;

/** What is wrong with a challenge: in one of its cases, at a line of its solution, or as a whole. */
export class FaultyChallenge extends Error {
  constructor(
    message: string,
    readonly where: { readonly case?: number; readonly line?: number } = {},
  ) {
    super(message);
  }
}

interface Written {
  readonly index: number;
  readonly name: string;
  readonly values: Datum[];
}

function casesOf({ cases }: ChallengeSource): [Written, ...Written[]] {
  const read = cases.flatMap((text, index) => {
    try {
      const call = readCase(text);
      return call ? { ...call, index } : [];
    } catch (error) {
      throw error instanceof BadCase ? new FaultyChallenge(error.message, { case: index }) : error;
    }
  });
  const [first, ...others] = read;
  if (!first)
    throw new FaultyChallenge('A challenge needs a block of cases, with a call on each line.');
  if (read.length > MAX_CASES)
    throw new FaultyChallenge(`A challenge may have up to ${MAX_CASES} cases.`);
  const odd = others.find(
    ({ name, values }) =>
      foldedName(name) !== foldedName(first.name) || values.length !== first.values.length,
  );
  if (odd)
    throw new FaultyChallenge(
      `Every case has to call ${first.name}, with as many arguments as the first.`,
      { case: odd.index },
    );
  return [first, ...others];
}

function canPass(language: ProgramLanguage, types: readonly DataType[]): boolean {
  if (language === 'python' || language === 'javascript') return true;
  // A pointer and a length say nothing of the rows' own lengths.
  return types.every(
    (type) =>
      type !== 'any' &&
      !/^(linked|tree)\[/.test(type) &&
      !(language === 'c' && /\[\]\[\]|char\[\]/.test(type)),
  );
}

function failure(recording: Recording, source: string, index?: number): FaultyChallenge {
  const { line, reason = 'It does more than can be recorded. Use a smaller case.' } =
    failureOf(recording) ?? {};
  const isOwn = line !== undefined && line <= source.split('\n').length;
  const at = isOwn && index !== undefined ? `, at its line ${line}` : '';
  return new FaultyChallenge(
    `The solution fails${index === undefined ? '' : ' on this case'}${at}: ${reason}`,
    index === undefined ? { line } : { case: index },
  );
}

/** Runs a challenge's solution on its cases. @throws FaultyChallenge */
export async function prepare(source: ChallengeSource, run: RunProgram): Promise<Challenge> {
  const { solution, compare = [], isRecursionOptional } = source;
  const written = casesOf(source);
  const [{ name: functionName, values: example }] = written;
  const types = example.map((_, index): DataType => {
    const type = typeOf(written.map(({ values }) => values[index] ?? null));
    return type === 'void' ? 'any' : type;
  });
  const unknown: Signature = {
    functionName,
    parameters: types.map((type) => ({ name: '', type })),
    returns: 'any',
    compare: ['result', ...compare],
  };
  const callee = await calleeIn(solution, unknown, run);
  if ('obstacle' in callee) {
    throw callee.obstacle === 'broken'
      ? failure(callee.recording, solution.source)
      : new FaultyChallenge(`The solution has no function ${functionName}.`);
  }

  const all = written.map(({ values }) => values);
  const trials = await runCases(callee, unknown, all, run);
  const failed = written.find((_, place) => !trials[place]?.answer);
  if (failed) {
    const [{ recording, call }] = (await runCases(callee, unknown, [failed.values], run)) as [
      (typeof trials)[number],
    ];
    const line = 'line' in recording.ending ? (recording.ending.line ?? 0) : 0;
    throw failure(
      recording,
      solution.source,
      call || line > solution.source.split('\n').length ? failed.index : undefined,
    );
  }
  const answers = trials.map(({ answer }) => answer as Answer);
  const results = answers.map(({ result }) => result ?? null);
  const returns = typeOf(results);
  if (returns === 'void' && compare.length === 0)
    throw new FaultyChallenge(
      'The solution returns nothing, so there is nothing to compare. Add compare=output or compare=arguments.',
    );
  const silent = compare.find(
    (aspect) => aspect !== 'arguments' && answers.every((answer) => String(answer[aspect]) === ''),
  );
  if (silent)
    throw new FaultyChallenge(
      `The solution has no ${silent} in any case, so compare=${silent} would check nothing.`,
    );
  if (!isRecursionOptional && !trials.some(({ call }) => call && recurses(call)))
    throw new FaultyChallenge(
      'The solution does not recurse on any of these cases. Add a larger one, or recursion=optional.',
    );
  if (returns === 'any' && results.some((result) => /"(…|<[^"]*>)"|a loop/.test(datumText(result))))
    throw new FaultyChallenge(
      'The solution returns something that cannot be compared, such as a generator. Return a list.',
    );

  const possible = PROGRAM_LANGUAGES.filter((language) => canPass(language, [returns, ...types]));
  const { languages = possible } = source;
  const refused = languages.find((language) => !possible.includes(language));
  if (refused)
    throw new FaultyChallenge(
      `This challenge’s values cannot be passed in ${refused}. Its languages can be ${possible.join(', ')}.`,
    );
  const definition = trials.find(({ call }) => call)?.call?.definition;
  const names = definition ? ownParameters(definition) : [];
  const cases = all.map((values, place) => ({
    values,
    due: { ...answers[place], ...(returns === 'void' && { result: undefined }) },
    size: trials[place]?.call?.inside ?? 0,
  }));
  const challenge: Challenge = {
    ...source,
    functionName,
    parameters: types.map((type, index) => ({
      name: names[index]?.name ?? `value${index + 1}`,
      type,
    })),
    // One letter in every case is chance, and a caller should still get a string.
    returns: returns.startsWith('char') ? (returns.replace('char', 'string') as DataType) : returns,
    compare: [...(returns === 'void' ? [] : (['result'] as const)), ...compare],
    languages,
    cases: sort(
      cases,
      ({ values }) => JSON.stringify(values).length,
      ({ size }) => size,
    ).map(({ values, due }) => ({ values, due })),
  };

  const again = (await runCases(callee, unknown, all.toReversed(), run)).toReversed();
  const unsteady = written.find((_, place) =>
    wrongAspect(challenge, answers[place] ?? {}, again[place]?.answer ?? {}),
  );
  if (unsteady)
    throw new FaultyChallenge(
      'The solution’s answer to this case depends on chance, or on the calls before it.',
      { case: unsteady.index },
    );
  return challenge;
}
