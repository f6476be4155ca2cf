import { greatest, group, sum } from 'd3';
import { amountIn, isObjectKey } from '../arguments';
import { innerCalls } from '$lib/recording/calls';
import { ORDERS, type Job } from '../job';
import { choose } from '../signature';
import { isNumber, type LineForm, type SplitLine } from './forms';
import { followsParameter, holds, routeOf, type Route } from './routes';
import { speaksOfSeveral } from './wording';

const callsOf = ({ statement }: SplitLine): number => innerCalls(statement.owner).length;
const isBetweenCalls = (row: SplitLine): boolean =>
  row.statement.gap > 0 && row.statement.gap < callsOf(row);
const isInBaseCase = (row: SplitLine): boolean => callsOf(row) === 0;

/**
 * The routes that are moves. A move lies between its call's inner calls, or in the base case. What
 * else a solver says, such as "moving 3 disks from A to C" as it starts, is told in another form.
 */
function movesAmong(routes: readonly Route[], names: readonly string[], job: Job): Route[] {
  const having = (test: (row: SplitLine) => boolean): Route[] =>
    routes.filter(({ form }) => form.rows.some(test));
  const best = (rivals: readonly Route[]): Route[] => {
    const route = greatest(rivals, ({ form, from, to }) => {
      const isOwnRoute = job.roles?.every((role) =>
        [from, to].some((end) => holds(form, end, role, names, job)),
      );
      return (
        4 * Number(!speaksOfSeveral(form)) +
        2 * Number(!!isOwnRoute) +
        Number(form.rows.some(isInBaseCase))
      );
    });
    return route ? [route] : [];
  };

  const between = group(
    having(isBetweenCalls),
    ({ form }) => form.rows.find(isBetweenCalls)?.statement.gap,
  );
  const isPlain = ({ form, isUnmarked }: Route): boolean => !isUnmarked && !speaksOfSeveral(form);
  const main =
    between.size > 0
      ? [...between.values()].flatMap(best)
      : best(having((row) => !isInBaseCase(row)).filter(isPlain));
  if (main.some(({ form }) => form.rows.some(isInBaseCase))) return main;

  const { count = '', step } = job.signature;
  const tellsCount = ({ form: { example } }: Route): boolean =>
    !names.some(isNumber) && example.words.includes(`${amountIn(example.statement.owner, count)}`);
  // "Nothing to move from A to C" is no move, and "Move disk 0 from A to C" is one.
  const isForNoDisks = ({ words, statement }: SplitLine): boolean =>
    step < 0 &&
    amountIn(statement.owner, count) === 0 &&
    words.every((word) => !isNumber(word) || names.includes(word)) &&
    (/\b(no|nothing|none|zero)\b/i.test(statement.text) ||
      (words.length > 4 && main.some(tellsCount)));
  const inBaseCase = routes.filter(
    ({ form }) => form.rows.every(isInBaseCase) && !isForNoDisks(form.example),
  );
  return [...main, ...best(inBaseCase)];
}

const USUAL_NAMES = ['ABC', 'abc', '123', 'XYZ'].map((names) => [...names]);

/** What the pegs may be called. Numbers that are printed as letters keep their order. */
function namingsOf(forms: readonly LineForm[], { keys }: Job): (readonly string[])[] {
  const areNumbers = keys.every(isNumber);
  const usual = areNumbers || keys.every(isObjectKey) ? USUAL_NAMES : [];
  const known = new Set([keys, ...(areNumbers ? usual : [])].map((names) => `${names.toSorted()}`));
  const sets = forms.flatMap((form) =>
    choose(
      form.columns.filter((column) => form.varies(column)),
      2,
    ).map((columns) => [...new Set(columns.flatMap((column) => form.valuesIn(column)))].sort()),
  );
  const others = sets.filter(
    (set) => set.length === 3 && !known.has(`${set}`) && known.add(`${set}`),
  );
  return [
    keys,
    ...usual,
    ...others.flatMap((set) => ORDERS.map((order) => order.map((at) => set[at] ?? ''))),
  ];
}

/** The moves' routes, and what they call the pegs, which need not be what the parameters hold. */
export function moveRoutes(
  forms: readonly LineForm[],
  job: Job,
): { routes: Route[]; names: readonly string[] } | undefined {
  const readings = namingsOf(forms, job).map((names) => {
    const routes = movesAmong(
      forms.flatMap((form) => routeOf(form, names, job) ?? []),
      names,
      job,
    );
    const followed = sum(routes, ({ form, from, to }) =>
      sum(
        [from, to],
        (column) => Number(followsParameter(form, column, names, job)) * form.rows.length,
      ),
    );
    // With few moves, a column of disks may follow a parameter by chance.
    const likely = sum(
      routes,
      ({ form, from, to, isForeign }) =>
        Number(!isForeign) +
        Number(
          !!job.roles?.every((role) =>
            [from, to].some((end) => holds(form, end, role, names, job)),
          ),
        ),
    );
    return { routes, names, followed, score: followed + likely / 10 };
  });
  const usable = readings.filter(
    ({ routes, names, followed }) => routes.length > 0 && (names === job.keys || followed > 0),
  );
  return greatest(usable, ({ score }) => score);
}
