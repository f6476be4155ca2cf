import type { ChallengeSource } from '../challenge';

/** Each case is given by its arguments alone. A solution throws where a call is outside the challenge. */
export function entry<Name extends string>(
  name: Name,
  solution: string,
  cases: readonly string[],
  options: Pick<ChallengeSource, 'compare' | 'isAnyOrder'> = {},
): ChallengeSource & { readonly name: Name } {
  const [, functionName] = /^function (\w+)/m.exec(solution) ?? [];
  return {
    name,
    solution: { language: 'javascript', source: solution.trim() },
    cases: cases.map((values) => `${functionName}(${values})`),
    ...options,
  };
}
