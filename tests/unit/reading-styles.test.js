import { randomLcg, range } from 'd3';
import { expect, test } from 'vitest';
import { checkList } from '$lib/workbench/check/checking';
import { LABELLINGS, LANGUAGES, MARGINS, PEGS, printed } from '../support/printed-lists.js';
import { fullTrace, pairsOf } from '../support/reference.js';
import { FULL } from '../support/sample.js';

const TRIALS = FULL ? 4000 : 400;

/** A right list, and a style to print it in. */
function caseOf(seed) {
  const random = randomLcg(seed / TRIALS);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const sometimes = (value, share) => (random() < share ? value : undefined);
  const language = pick(LANGUAGES);
  const [labels, label] = pick(LABELLINGS);
  const style = {
    wording: pick(language.moves),
    base: sometimes(language.base, 0.2),
    heading: sometimes(language.heading, 0.4),
    closing: sometimes(language.closing, 0.3),
    pegs: pick([...PEGS, language.pegs, language.pegs]),
    margin: pick(MARGINS),
    pause: pick([1, 400, 1000]),
    label,
  };
  const runs = range((style.heading && sometimes(3, 0.3)) ?? 1).map(() => {
    const [n, [from, to]] = [pick([2, 3, 3, 4, 5]), pick(pairsOf('classic'))];
    return { n, from, to, moves: fullTrace('classic', n, from, to).moves };
  });
  return { runs, style, labels, pick };
}

const check = (text, corrections = {}) => checkList({ text, options: {}, corrections });
const verdictOf = ({ deciding }) => deciding?.outcome.verdict ?? 'unclear';

test('a right list is never called wrong, and nearly always read', { timeout: 600_000 }, () => {
  const [misread, unclear] = [[], []];
  for (const seed of range(TRIALS)) {
    const { runs, style } = caseOf(seed);
    const text = printed(runs, style);
    const result = check(text);
    const found = result.runs?.map(({ outcome: { verdict, disks, from, to, moves } }) => {
      const { pegs } = result.summary;
      return [verdict, disks, pegs[from], pegs[to], moves];
    });
    const right = runs.map(({ n, from, to }) => [
      'solved',
      n,
      style.pegs[from],
      style.pegs[to],
      2 ** n - 1,
    ]);
    if (!found) unclear.push(text);
    else if (String(found) !== String(right)) misread.push(text);
  }
  expect(misread).toEqual([]);
  expect(unclear.length, unclear.join('\n\n')).toBeLessThan(TRIALS / 100);
});

/** Each leaves a list that does not take the whole tower to its target. */
const CORRUPTIONS = [
  (moves, at) => moves.toSpliced(at, 1),
  (moves, at) => moves.toSpliced(at, 0, moves[at]),
  (moves, at) => moves.with(at, { ...moves[at], from: moves[at].to, to: moves[at].from }),
  (moves, at) => moves.with(at, { ...moves[at], from: 3 - moves[at].from - moves[at].to }),
  (moves, at) => moves.with(at, { ...moves[at], to: 3 - moves[at].from - moves[at].to }),
];

test('a list with one move corrupted is never called solved', { timeout: 600_000 }, () => {
  const [solved, verdicts] = [[], []];
  for (const seed of range(TRIALS)) {
    const { runs, style, pick } = caseOf(seed);
    const run = pick(runs);
    const moves = pick(CORRUPTIONS)(run.moves, pick(range(run.moves.length)));
    // Without the largest disk's move, the rest may be a right list for fewer disks.
    if (run.n === 2 || !moves.some(({ disk }) => disk === run.n)) continue;
    run.moves = moves;
    const text = printed(runs, style);
    verdicts.push(verdictOf(check(text)));
    if (verdicts.at(-1) === 'solved') solved.push(text);
  }
  expect(solved).toEqual([]);
  expect(verdicts.filter((verdict) => verdict === 'unclear').length).toBeLessThan(
    verdicts.length / 10,
  );
});
