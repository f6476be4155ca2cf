import { maskedSource } from '$lib/recording/tokens';
import type { Recording } from '$lib/recording/recording';
import { doctestOf, examplesOf } from './documented';
import { functionsIn, isInScope, needsObject, reachedFrom, type FunctionText } from './functions';
import { guessedArguments } from './guess';
import { towerArguments } from './pegs';
import { withCall, withDoctest, type AddedCall } from './write';

/** A JavaScript function with no class may be a member of an object, which has no name of its own. */
const isMember = ({ definition, prefix }: FunctionText): boolean =>
  !definition.owner && !/\b(function|const|let|var)\b/.test(prefix);

/** The calls that would start a recursion, best first: what the author wrote comes before a guess. */
function* callsInto(recording: Recording): Generator<AddedCall | undefined> {
  const { program, calls } = recording;
  const all = functionsIn(recording);
  const reached = new Map(all.map((own) => [own, reachedFrom(own, all)]));
  const recursive = all.filter((own) => reached.get(own)?.has(own));
  const names = new Set(recursive.map(({ definition }) => definition.name));
  if (calls.some(({ name }) => names.has(name))) return;

  const wrappers = all.filter(
    (own) =>
      !recursive.includes(own) &&
      own.definition.name !== 'main' &&
      recursive.some((other) => reached.get(own)?.has(other)),
  );
  const entries = [...recursive, ...wrappers].filter((own) => isInScope(own, all));
  for (const own of entries) {
    const doctest = doctestOf(own, program);
    if (doctest) yield withDoctest(own, doctest, program.source);
  }

  const callable = entries.filter(
    (own) => !needsObject(own, all) && !(program.language === 'javascript' && isMember(own)),
  );
  for (const own of callable) {
    for (const values of examplesOf(own, program)) yield withCall(own, values, recording);
  }
  const code = maskedSource(program.source, program.language);
  for (const own of callable) {
    const values = towerArguments(own, program.source) ?? guessedArguments(own, code);
    if (values) yield withCall(own, values, recording);
  }
}

/** The program with a first call of its recursive function, if it has made none. */
export function withFirstCall(recording: Recording): AddedCall | undefined {
  for (const added of callsInto(recording)) if (added) return added;
  return undefined;
}
