import { blankOf } from './blanks';
import { mayComplete } from './flow';
import { initialValue } from './initial-values';
import type { Action, Routine } from './machine';
import { wrong } from './mistake';
import { Scope, type World } from './scope';
import { checkStatement } from './statements';
import { CONSTRUCTOR, type FunctionDeclaration } from './syntax';
import { nameOf, pointerTo, signatureOf, VOID, type ClassType } from './types';
import type { Cells } from './values';

export function classNamed(
  name: string | undefined,
  world: World,
  line: number,
): ClassType | undefined {
  const type =
    name === undefined ? undefined : (world.types.get(name) ?? world.library.unknown(name, line));
  return type?.kind === 'class' ? type : undefined;
}

/** Adds a function, or gives the body to one that a prototype has announced. */
export function declareRoutine(declaration: FunctionDeclaration, world: World): void {
  const { name, line } = declaration;
  const owner = classNamed(declaration.owner, world, line);
  const outside = new Scope(world, undefined, owner);
  const parameters = declaration.parameters.map((parameter, index) => {
    // In C an array is passed as a pointer, whatever size it is said to have.
    const { type: written } = parameter;
    const decays = written.kind === 'array' && !outside.isJava;
    const type = decays ? pointerTo(outside.resolve(written.of)) : outside.resolve(written);
    const binding = {
      name: parameter.name,
      type,
      index: index + 1,
      isReference: written.kind === 'reference',
    };
    return outside.declare(binding, line);
  });

  const key = owner ? `${owner.name}.${name}` : name;
  const others = world.routines.get(key) ?? [];
  const isC = world.library.language === 'c';
  const known = others.find(
    (other) => isC || signatureOf(other.parameters) === signatureOf(parameters),
  );
  if (known?.declaration.body && declaration.body) wrong(`“${name}” is defined twice.`, line);
  if (known && !declaration.body) return;

  // Defaults and `static` are written only where a function is first declared.
  const earlier = known?.declaration;
  const merged = {
    ...declaration,
    isStatic: declaration.isStatic || earlier?.isStatic,
    parameters: declaration.parameters.map((own, index) => ({
      ...own,
      value: own.value ?? earlier?.parameters[index]?.value,
    })),
  };
  const result = name === CONSTRUCTOR ? VOID : outside.resolve(declaration.result);
  const routine = {
    declaration: merged,
    owner,
    result,
    parameters,
    slots: parameters.length + 1,
    firstLine: known?.firstLine ?? line,
  };
  world.routines.set(key, [...others.filter((other) => other !== known), routine]);
}

/** What a constructor does before its own lines: it gives every field its first value. */
function fieldSetup({ owner, declaration }: Routine, scope: Scope): Action {
  const { initialisers = [], line } = declaration;
  const fields = (owner && scope.world.fields.get(owner)) ?? [];
  const stray = initialisers.find(({ name }) => !fields.some((field) => field.name === name));
  if (stray) wrong(`${owner?.name} has no field “${stray.name}”.`, line);
  // A field's own value cannot see the constructor's parameters.
  const bare = new Scope(scope.world, scope.routine);
  const values = fields.map((field, index) => {
    const type = owner?.fields[index]?.type ?? VOID;
    const given = initialisers.find(({ name }) => name === field.name);
    if (given) return initialValue(type, given, scope, line);
    return field.value
      ? initialValue(type, field, bare, field.line)
      : blankOf(type, bare, scope.isJava, field.line);
  });
  return (frame) =>
    void values.forEach((value, index) => ((frame[0] as Cells)[index] = value(frame)));
}

export function checkRoutine(routine: Routine, world: World): void {
  const { body, name, line, lastLine, delegates } = routine.declaration;
  if (!body) return;
  const scope = new Scope(world, routine);
  for (const parameter of routine.parameters) scope.declare(parameter, line);
  const setup = name === CONSTRUCTOR && !delegates ? fieldSetup(routine, scope) : undefined;
  const run = checkStatement(body, scope);
  if (scope.isJava && routine.result.kind !== 'void' && mayComplete(body)) {
    wrong(`“${name}” can get to its end without returning ${nameOf(routine.result)}.`, lastLine);
  }
  routine.body = setup ? (frame) => (setup(frame), run(frame)) : run;
}
