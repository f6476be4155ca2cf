import type { Definition } from '$lib/recording/events';
import { contains } from './flow';
import type { Binding, Routine } from './routine';
import type { Symbols } from './scope';
import { CONSTRUCTOR, DESTRUCTOR } from './syntax';
import { nameOf } from './types';

// How the program's functions and globals are named in a recording.

export function nameOfRoutine({ declaration: { name, lambdaName }, owner }: Routine): string {
  if (name === CONSTRUCTOR || name === DESTRUCTOR)
    return `${name === DESTRUCTOR ? name : ''}${owner?.name}`;
  return lambdaName ?? name;
}

/**
 * The globals and statics, by their places. They are shown among main's variables, so one whose name
 * is also something else's has its class or function in front.
 */
export function shownGlobals(
  { statics, library }: Symbols,
  routines: readonly Routine[],
  main: Routine | undefined,
): (Binding | undefined)[] {
  const names = [
    ...[...statics.values()].map(({ binding }) => binding.name),
    ...(main?.variables ?? []).map((binding) => binding?.name),
    ...routines.flatMap((routine) => [nameOfRoutine(routine), routine.owner?.name]),
  ];
  const shown: (Binding | undefined)[] = [];
  const taken = new Set<string>();
  for (const [index, { binding, home }] of statics) {
    const isUnique = names.indexOf(binding.name) === names.lastIndexOf(binding.name);
    const separator = library.language === 'java' ? '.' : '::';
    let name = isUnique ? binding.name : `${home}${separator}${binding.name}`;
    while (taken.has(name)) name += '′';
    taken.add(name);
    shown[index] = { ...binding, name, isShadowed: false };
  }
  return shown;
}

export function definitionOf(
  routine: Routine,
  globals: readonly (Binding | undefined)[],
  calledUnseen: readonly string[],
): Definition {
  const { line, lastLine, body, isStatic, lambdaName, name: own } = routine.declaration;
  const name = lambdaName ?? own;
  const uses = [...routine.uses].flatMap((used) =>
    typeof used === 'string' ? used : (globals[used]?.name ?? []),
  );
  return {
    name: nameOfRoutine(routine),
    line,
    lastLine: Math.max(line, lastLine),
    owner: lambdaName ? undefined : routine.owner?.name,
    isStatic,
    parameters: routine.shownParameters.map((parameter) => ({
      name: parameter.name,
      type: nameOf(parameter.type),
    })),
    recursive: contains(
      body,
      (part) => part.kind === 'call' && 'name' in part.callee && part.callee.name === name,
    ),
    uses: routine.readsUnseen ? undefined : [...new Set([...uses, ...calledUnseen])],
  };
}
