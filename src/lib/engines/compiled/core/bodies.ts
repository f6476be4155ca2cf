import { blankOf, needsConstructing } from './blanks';
import { construction } from './calls';
import { branch, mapped, sequence, type Code } from './code';
import { referenceTo } from './conversions';
import { unsupported, wrong } from './errors';
import { mayComplete } from './flow';
import { initialValue } from './initial-values';
import { ending } from './lifetimes';
import { selfFor } from './objects';
import type { CompiledStatement, Routine } from './routine';
import { Scope, type Symbols } from './scope';
import { checkBlock, checkStatement } from './statements';
import { CONSTRUCTOR } from './syntax';
import { nameOf, VOID, type ClassType } from './types';
import { store, type Cells } from './values';

const done = (code: Code<unknown>): CompiledStatement => mapped(code, () => undefined);

/** What a constructor does before its own lines: it has its base made, and gives its fields their first values. */
function objectSetup(owner: ClassType, { declaration }: Routine, scope: Scope): CompiledStatement {
  const { initialisers = [], line, lastLine } = declaration;
  const classOf = (name: string): unknown => scope.space.find(name, 'type')?.type;
  const isField = (name: string): boolean => owner.fields.some((field) => field.name === name);
  function delegate(
    type: ClassType,
    given: (typeof initialisers)[number] | undefined,
  ): CompiledStatement {
    const values = given?.values ?? (given?.value?.kind === 'braces' ? given.value.items : []);
    return done(
      construction(
        type,
        values.map((value) => scope.check(value)),
        scope,
        line,
        { object: selfFor(owner, scope, line) },
      ).get,
    );
  }
  const other = initialisers.find(
    ({ name }) => name === 'this' || (!isField(name) && classOf(name) === owner),
  );
  if (other) return delegate(owner, other);
  const stray = initialisers.find(
    ({ name }) => name !== 'super' && !isField(name) && !classOf(name),
  );
  if (stray) wrong(`${owner.name} has no field “${stray.name}”.`, line);

  const bases = owner.bases.filter((base) => needsConstructing(base));
  const first = bases[0] === owner.bases[0] ? (bases[0]?.fields.length ?? 0) : 0;
  const forBase = (base: ClassType): (typeof initialisers)[number] | undefined =>
    initialisers.find(
      ({ name }) =>
        name === 'super' || name === base.name || (!isField(name) && classOf(name) === base),
    );
  if (
    owner.bases.some(
      (base) => !bases.includes(base) && forBase(base)?.values?.length && !scope.isJava,
    )
  )
    unsupported('values for a base class that has no constructor', line);
  // A field's own value cannot see the constructor's parameters.
  const bare = new Scope(scope.symbols, scope.space, scope.routine);
  const blocksBefore = (index: number): CompiledStatement[] =>
    owner.setups
      .filter(([before]) => before === index)
      .map(([, body]) => checkStatement(body, bare));
  const fields = owner.fields.flatMap(({ name, type, variable, isReference }, index) => {
    if (index < first || !variable) return [];
    const given = initialisers.find((each) => each.name === name);
    const target =
      given?.values?.[0] ?? (given?.value?.kind === 'braces' ? given.value.items[0] : undefined);
    const value: Code<Cells[number]> | undefined = isReference
      ? referenceTo(
          scope.check(target ?? wrong(`The reference “${name}” needs a value.`, line)),
          type,
          scope,
        )
      : given
        ? initialValue(type, given, scope, line)
        : variable.value
          ? initialValue(type, variable, bare, variable.line)
          : scope.isJava
            ? undefined
            : branch(
                () => Number(lastLine === 0 || scope.symbols.machine.isZeroing),
                blankOf(type, bare, true, variable.line),
                blankOf(type, bare, false, variable.line),
              );
    const set =
      value &&
      mapped(value, (found, frame) => void store({ cells: frame[0] as Cells, index }, found));
    return [...blocksBefore(index), ...(set ? [set] : [])];
  });
  // While a C++ base is being made, the object is of that class.
  const claim: CompiledStatement = (frame) =>
    void (scope.isJava || ((frame[0] as Cells).type = owner));
  const declared = owner.fields.filter(({ variable }) => variable).length;
  return sequence([
    ...bases.map((base) => delegate(base, forBase(base))),
    claim,
    ...fields,
    ...blocksBefore(declared),
  ]);
}

export function checkRoutine(routine: Routine, symbols: Symbols): void {
  const { body, name, line, lastLine } = routine.declaration;
  if (routine.isChecked || !body) return;
  routine.isChecked = true;
  const scope = new Scope(symbols, routine.space, routine);
  for (const parameter of routine.parameters) scope.add(parameter);
  const { owner } = routine;
  const setup =
    name === CONSTRUCTOR && owner && ending(scope, () => objectSetup(owner, routine, scope));
  const inner = scope.inner();
  const run = checkBlock(body.kind === 'block' ? body.body : [body], inner);
  if (scope.isCpp && routine.result.kind === 'unknown') routine.result = VOID;
  if (scope.isJava && routine.result.kind !== 'void' && mayComplete(body))
    wrong(
      `“${routine.declaration.lambdaName ?? name}” can get to its end without returning ${nameOf(routine.result)}.`,
      lastLine,
    );
  routine.body = setup ? sequence([setup, run]) : run;
  routine.end = inner.site(Math.max(line, lastLine));
}
