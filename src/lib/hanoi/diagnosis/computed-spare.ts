import { parametersOf } from '$lib/hanoi/programs/arguments';
import type { Fault } from './faults';
import { argumentsIn, codeOf, wordPattern } from './lines';
import type { Roles } from './roles';

/**
 * A function with two pegs works its spare out, often on a line of its own. Where the calls pass that
 * variable just as they should, it is that line which is wrong, and not theirs.
 */
export function blamingTheSpare(faults: readonly Fault[], roles: Roles): readonly Fault[] {
  const [first] = faults;
  if (roles.spare !== undefined || !first) return faults;
  const { name, recording } = first.call;
  const lines = recording.program.source.split('\n').map(codeOf);
  const uses = (text: string, word: string): boolean => wordPattern(word).test(text);
  const index = lines.findIndex(
    (text, place) =>
      place >= first.call.definition.line &&
      /\w\s*=[^=]/.test(text) &&
      uses(text, roles.source) &&
      uses(text, roles.target) &&
      !uses(text, name),
  );
  const spare = /(\w+)\s*=[^=]/.exec(lines[index] ?? '')?.[1];

  function passesItRightly({ kind, line = 0, row, call }: Fault): boolean {
    const part = row?.planned?.part;
    const wanted = part === 'clear' ? [roles.source, spare] : [spare, roles.target];
    const places = [roles.source, roles.target].map((parameter) =>
      parametersOf(call).indexOf(parameter),
    );
    const sameCount =
      row?.planned?.kind === 'call' &&
      row.taken?.kind === 'call' &&
      row.planned.tower.n === row.taken.tower.n;
    const isRight = argumentsIn(lines[line - 1] ?? '', name).some((values) =>
      places.every((place, side) => values[place] === wanted[side]),
    );
    return kind === 'wrong' && sameCount && isRight;
  }

  const [innocent] = faults.filter(passesItRightly);
  if (!spare || !innocent) return faults;
  return [
    { ...innocent, kind: 'spare', line: index + 1 },
    ...faults.filter((fault) => !passesItRightly(fault)),
  ];
}
