import { blankOf } from './blanks';
import { mapped, sequence } from './code';
import { mayComplete } from './flow';
import { initialValue } from './initial-values';
import type { Binding, CompiledStatement, Routine } from './routine';
import { wrong } from './errors';
import { Scope, type Symbols } from './scope';
import { checkBlock } from './statements';
import { CONSTRUCTOR, type FunctionDeclaration } from './syntax';
import { nameOf, pointerTo, signatureOf, VOID, type ClassType, type Type } from './types';
import { store, type Cells } from './values';

export function classNamed(
  name: string | undefined,
  symbols: Symbols,
  line: number,
): ClassType | undefined {
  const type =
    name === undefined
      ? undefined
      : (symbols.types.get(name) ?? symbols.library.unknown(name, line));
  return type?.kind === 'class' ? type : undefined;
}

export function routineOf(
  declaration: FunctionDeclaration,
  owner: ClassType | undefined,
  result: Type,
  parameters: readonly Binding[],
  firstLine = declaration.line,
): Routine {
  const self = owner && !declaration.isStatic ? [{ name: 'this', type: owner, index: 0 }] : [];
  // There is no command line, so a call of main is shown without arguments.
  const shown = parameters.filter(({ name }) => name && declaration.name !== 'main');
  return {
    declaration,
    owner,
    result,
    parameters,
    firstLine,
    shownParameters: [...self, ...shown],
    variables: [undefined, ...parameters],
    uses: new Set(),
    number: 0,
  };
}

/** Adds a function, or gives the body to one that a prototype has announced. */
export function declareRoutine(declaration: FunctionDeclaration, symbols: Symbols): void {
  const { name, line } = declaration;
  const owner = classNamed(declaration.owner, symbols, line);
  const outside = new Scope(symbols, undefined, owner);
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
  const others = symbols.routines.get(key) ?? [];
  const isC = symbols.library.language === 'c';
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
  const routine = routineOf(merged, owner, result, parameters, known?.firstLine);
  symbols.routines.set(key, [...others.filter((other) => other !== known), routine]);
}

/** What a constructor does before its own lines: it gives every field its first value. */
function fieldSetup({ owner, declaration }: Routine, scope: Scope): CompiledStatement {
  const { initialisers = [], line } = declaration;
  const fields = (owner && scope.symbols.fields.get(owner)) ?? [];
  const stray = initialisers.find(({ name }) => !fields.some((field) => field.name === name));
  if (stray) wrong(`${owner?.name} has no field “${stray.name}”.`, line);
  // A field's own value cannot see the constructor's parameters.
  const bare = new Scope(scope.symbols, scope.routine);
  const values = fields.map((field, index) => {
    const type = owner?.fields[index]?.type ?? VOID;
    const given = initialisers.find(({ name }) => name === field.name);
    if (given) return initialValue(type, given, scope, line);
    return field.value
      ? initialValue(type, field, bare, field.line)
      : blankOf(type, bare, scope.isJava, field.line);
  });
  return sequence(
    values.map((code, index) =>
      mapped(code, (value, frame) => void store({ cells: frame[0] as Cells, index }, value)),
    ),
  );
}

export function checkRoutine(routine: Routine, symbols: Symbols): void {
  const { body, name, line, lastLine, delegates } = routine.declaration;
  if (!body) return;
  const scope = new Scope(symbols, routine);
  for (const parameter of routine.parameters) scope.add(parameter);
  const setup = name === CONSTRUCTOR && !delegates ? fieldSetup(routine, scope) : undefined;
  const inner = scope.inner();
  const run = checkBlock(body.kind === 'block' ? body.body : [body], inner);
  if (scope.isJava && routine.result.kind !== 'void' && mayComplete(body)) {
    wrong(`“${name}” can get to its end without returning ${nameOf(routine.result)}.`, lastLine);
  }
  routine.body = setup ? sequence([setup, run]) : run;
  routine.end = inner.site(Math.max(line, lastLine));
}
