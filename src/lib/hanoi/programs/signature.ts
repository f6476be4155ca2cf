import { isReceiver, type Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { yieldToBrowser } from '$lib/recording/yield-to-browser';
import { greatest, mean } from 'd3';
import { argumentsIn, bodyLines, worksOutSpare } from '../diagnosis/lines';
import { amountIn, argumentKey, isObjectKey, parametersOf } from './arguments';
import { firstCallsIn, outermostCalls } from './calls';
import { ownerOf } from '$lib/recording/calls';
import { namesACount, roleNamed, speaksOfHanoi } from './names';

/** A function that passes pegs round, as far as can be told without knowing which has which role. */
export interface Signature {
  readonly definition: Definition;
  /** The parameter that says how large the tower is. */
  readonly count: string | undefined;
  /** What an inner call adds to it. */
  readonly step: 1 | -1;
  /** Three parameters, or two where the spare is worked out. */
  readonly pegParameters: readonly string[];
  /** Its calls have the puzzle's shape, so that even wrong moves are a try at it. */
  readonly isShaped: boolean;
  /** It has only one of the plan's two calls, and nothing else speaks for it. */
  readonly isHalf: boolean;
}

export const SAMPLE = 200;
const MOST_PARAMETERS = 9;

type Descent = readonly [call: RecordedCall, caller: RecordedCall];

export function choose<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    choose(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

const sortOf = (key: string): string =>
  isObjectKey(key) ? 'object' : /^-?\d+$/.test(key) ? 'number' : 'text';

const share = (descents: readonly Descent[], test: (...descent: Descent) => boolean): number =>
  mean(descents, (descent) => Number(test(...descent))) ?? 0;

/** `written` is the arguments of each call that the function makes of itself, as they are written. */
function countOf(
  first: RecordedCall,
  descents: readonly Descent[],
  candidates: readonly string[],
  written: readonly string[],
): Pick<Signature, 'count' | 'step'> & { score: number } {
  const ends = descents.some(([call]) => call.ending === 'returned');
  const scored = candidates.flatMap((count) => {
    if (isNaN(amountIn(first, count))) return [];
    const change = (...[call, caller]: Descent): number =>
      amountIn(call, count) - amountIn(caller, count);
    const [falls = 0, rises = 0] = [-1, 1].map((step) =>
      share(descents, (...descent) => change(...descent) === step),
    );
    const [minuses = 0, pluses = 0] = ['-', '+'].map(
      (sign) => written.filter((value) => value.replace(/\s/g, '') === `${count}${sign}1`).length,
    );
    if (ends && falls + rises + minuses + pluses === 0) return [];
    if (isObjectKey(argumentKey(first, count)) && falls < 1) return [];
    // Where its calls disagree, the first is the slip if it never comes back.
    const firstRises = descents[0] !== undefined && change(...descents[0]) > 0;
    const isRising =
      minuses === pluses ? (ends ? firstRises : pluses > 0 && !firstRises) : pluses > minuses;
    const named = Number(namesACount(count)) - Number(roleNamed(count) !== undefined);
    const score =
      (isRising ? 1.5 * rises : 2 * falls) + Math.sign(minuses + pluses) + named / 2 + 0.25;
    return [{ count, step: isRising ? 1 : -1, score } as const];
  });
  return greatest(scored, ({ score }) => score) ?? { count: undefined, step: -1, score: 0 };
}

function signaturesOf(first: RecordedCall): [Signature, number][] {
  const { definition } = first;
  const calls = firstCallsIn(first, SAMPLE);
  const descents = calls
    .slice(1)
    .map((call) => [call, ownerOf(call.caller, definition) ?? first] as const);
  const parameters = parametersOf(first).slice(0, MOST_PARAMETERS);
  const table = new Map(calls.map((call) => [call, parameters.map((p) => argumentKey(call, p))]));
  const body = bodyLines(first);
  const written = body.flatMap((text) => argumentsIn(text, definition.name));
  const isNamed = speaksOfHanoi(definition.name);

  return [...choose(parameters, 3), ...choose(parameters, 2)].flatMap((pegParameters) => {
    const pegsIn = (call: RecordedCall): string[] =>
      pegParameters.map((name) => table.get(call)?.[parameters.indexOf(name)] ?? '');
    const given = new Set(pegsIn(first));
    const seen = new Set(calls.flatMap(pegsIn));
    const hasSpare = pegParameters.length === 3;
    if (given.size < 2 || new Set([...given].map(sortOf)).size > 1) return [];
    const findsSpare = !hasSpare && body.some((text) => worksOutSpare(text, pegParameters));
    if (seen.size > (hasSpare ? given.size : isNamed || findsSpare ? Infinity : 3)) return [];
    // A method's own object is a peg only if it changes places with the others.
    const isFixed = (place: number): boolean =>
      calls.every((call) => pegsIn(call)[place] === pegsIn(first)[place]);
    if (pegParameters.some((name, place) => isReceiver(name) && isFixed(place))) return [];

    const others = parameters.filter((name) => !pegParameters.includes(name));
    const { score, ...size } = countOf(first, descents, others, written.flat());
    const kept = (...[call, caller]: Descent): number =>
      pegsIn(call).filter((key, place) => key === pegsIn(caller)[place]).length;
    // Each call of the plan keeps one peg in its place.
    const fits = share(descents, (...descent) => kept(...descent) === 1);
    const moves = share(descents, (...descent) => kept(...descent) < pegParameters.length);
    if (!size.count && moves === 0) return [];
    const passings = written.filter(
      (values) =>
        values.filter((value) => pegParameters.includes(value.replace(/^\w+\s*=\s*/, ''))).length >=
        (hasSpare ? 2 + Number(!size.count) : 1),
    ).length;
    const isShaped =
      (isNamed && !!size.count) ||
      (hasSpare
        ? (passings >= 2 || fits === 1) &&
          (given.size === 3 ? moves > 0 || !!size.count : passings >= 2 && fits === 1)
        : !!size.count &&
          passings > 0 &&
          (findsSpare || (passings >= 2 && written.length <= 3 && seen.size === 3)));
    if (descents.length === 0 && !isShaped) return [];
    const rank =
      score +
      fits +
      moves +
      given.size / 2 +
      pegParameters.filter(roleNamed).length / 4 +
      Number(isShaped) -
      Number(seen.size > 3) -
      Number(isObjectKey(pegsIn(first)[0] ?? '')) / 20;
    return [
      [
        {
          definition,
          ...size,
          pegParameters,
          isShaped,
          isHalf: hasSpare && passings < 2 && !isNamed,
        },
        rank,
      ] as [Signature, number],
    ];
  });
}

/** The likeliest, if any function keeps some of its parameters to three values. */
export async function findSignature(recording: Recording): Promise<Signature | undefined> {
  const scored: [Signature, number][] = [];
  for (const definition of recording.definitions) {
    if (definition.parameters.length < 2) continue;
    await yieldToBrowser();
    const first = greatest(outermostCalls(recording, definition), ({ inside }) => inside);
    // Of functions that call each other, the outer one is in charge.
    const depth = (first?.level ?? 0) / 100;
    for (const [signature, rank] of first ? signaturesOf(first) : [])
      scored.push([signature, rank + Number(definition.recursive) - depth]);
  }
  return greatest(scored, ([, rank]) => rank)?.[0];
}
