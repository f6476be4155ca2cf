import { describe, expect, test } from 'vitest';
import { BUILT_IN_NAMES } from '$lib/challenges/set';
import { starterFor } from '$lib/challenges/starter';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { maskedSource } from '$lib/recording/tokens';
import { check, checkerOf, programsIn } from '../support/challenges.js';
import { sample } from '../support/sample.js';

// The programs and their labels were written by models that saw only the prompts and the starters.

const RIGHT = PROGRAM_LANGUAGES.flatMap((language) =>
  programsIn(language).map((program) => ({ language, ...program })),
);
/** These use what the interpreter does not have. */
const PLAIN = RIGHT.filter(({ parts }) => parts[1] === 'plain');

/** What a call does by another author's solution, which Node runs itself. */
function reference(name, { functionName, compare }, values) {
  const { source } = PLAIN.find((one) => one.language === 'javascript' && one.parts[0] === name);
  const [lines, given] = [[], structuredClone(values)];
  const own = functionName.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
  function TreeNode(val, left = null, right = null) {
    Object.assign(this, { val, left, right });
  }
  const solve = new Function('console', 'TreeNode', `${source}\nreturn ${own};`)(
    { log: (...parts) => lines.push(parts.join(' ')) },
    TreeNode,
  );
  const result = JSON.parse(JSON.stringify(solve(...given) ?? null));
  const all = {
    result,
    arguments: given,
    output: lines,
    moves: lines.map((line) => line.match(/\b[ABC]\b/g)?.join('→')),
  };
  return Object.fromEntries(compare.map((aspect) => [aspect, all[aspect]]));
}

const settled = ({ isAnyOrder }, answer) =>
  isAnyOrder ? { output: answer.output.toSorted() } : answer;

test.each(sample(BUILT_IN_NAMES, 0.15))(
  'what is due in %s is what another solution gives, and no starter passes',
  async (name) => {
    const { challenge } = await checkerOf(name);
    for (const { values, due } of challenge.cases)
      expect(settled(challenge, due)).toEqual(
        settled(challenge, reference(name, challenge, values)),
      );
    expect(challenge.languages).toEqual(PROGRAM_LANGUAGES);
    for (const language of PROGRAM_LANGUAGES) {
      const { kind } = await check(
        name,
        language,
        starterFor(language, challenge, () => 'Nodes'),
      );
      expect(kind, language).toMatch(/^(no-return|base)$/);
    }
  },
);

test.each(sample(RIGHT, 0.1))(
  '$title passes in $language',
  async ({ parts: [name], language, source }) => {
    const { kind, cause, callText } = await check(name, language, source);
    expect(kind, `${callText} ${cause?.is} ${cause?.message}`).toBe('passed');
  },
);

test.each(sample([...programsIn('wrong-scripts'), ...programsIn('wrong-compiled')], 0.3))(
  '$title is given that kind',
  async ({ parts: [name, language, kind], source }) => {
    expect((await check(name, language, source)).kind).toBe(kind);
  },
);

const EDITS = [
  [/ \+ /g, ' - '],
  [/ - /g, ' + '],
  [/ \* /g, ' + '],
  [/ < /g, ' <= '],
  [/ <= /g, ' < '],
  [/ >=? /g, ' < '],
  [/ ==(=?) /g, ' !=$1 '],
  [/(?<![\w.])0\b/g, '1'],
  [/(?<![\w.])1\b/g, '0'],
  [/(?<![\w.])1\b/g, '2'],
  [/ (&&|and) /g, (text) => (text.includes('&') ? ' || ' : ' or ')],
  [/\bleft\b/g, 'right'],
  [/\btrue\b/gi, (text) => (text === 'True' ? 'False' : 'false')],
  [/\breturn (?=.*\()/g, ''],
];

function* mutantsOf({ language, parts: [name], source }) {
  const code = maskedSource(source, language);
  for (const [pattern, replacement] of EDITS) {
    for (const { index, 0: text } of code.matchAll(pattern)) {
      const edited =
        source.slice(0, index) +
        text.replace(new RegExp(pattern.source.replace(/\(\?=.*/, ''), 'i'), replacement) +
        source.slice(index + text.length);
      yield { name, language, source: edited, line: source.slice(0, index).split('\n').length };
    }
  }
}

describe('a one-line mutant', () => {
  // These would spend the time limit when their memo is broken.
  const quick = PLAIN.filter(({ parts: [name] }) => !/stairs|grid-paths|fewest-coins/.test(name));
  test.each(
    sample(
      quick.flatMap((program) => [...mutantsOf(program)]),
      0.03,
    ),
  )(
    'of $name in $language, at line $line, is blamed on a call that is wrong',
    async ({ name, language, source }) => {
      const { challenge } = await checkerOf(name);
      const { kind, cause, cases, recording } = await check(name, language, source);
      const isRight = (values, given) =>
        JSON.stringify(settled(challenge, given)) ===
        JSON.stringify(settled(challenge, reference(name, challenge, values)));
      cases.forEach(({ isRight: said, given }, index) =>
        expect(said).toBe(!!given && isRight(challenge.cases[index].values, given)),
      );
      if (cause?.is === 'wrong') {
        expect(isRight(cause.values, cause.given), source).toBe(false);
        for (const { values, given } of cause.inner)
          expect(isRight(values, given), source).toBe(true);
      } else if (cause?.is === 'endless')
        expect(recording.ending).toEqual({ kind: 'limit', limit: 'depth' });
      else
        expect([kind, cause?.is], source).toEqual([
          expect.stringMatching(/^(passed|error|no-return|not-recursive)$/),
          cause && expect.stringMatching(/^(raised|limit)$/),
        ]);
    },
  );
});
