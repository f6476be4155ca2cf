import { blankOf, needsConstructing } from './blanks';
import { construction } from './calls';
import { branch, mapped, sequence, stepsOf, stepwise, type Code } from './code';
import { referenceTo } from './conversions';
import { refusingWhenReached, unsupported, wrong } from './errors';
import { mayComplete } from './flow';
import { initialValue } from './initial-values';
import { allOrNothing, ending, isManaged, madePart } from './lifetimes';
import { selfFor } from './objects';
import type { CompiledStatement, Routine } from './routine';
import { Scope, type Symbols } from './scope';
import { checkBlock, checkStatement } from './statements';
import { isInferred, CONSTRUCTOR, type Variable } from './syntax';
import { nameOf, VOID, type ClassType, type Field } from './types';
import { store, type Cells, type Pointer } from './values';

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
    const made = ending(scope, () =>
      done(
        construction(
          type,
          values.map((value) => scope.check(value)),
          scope,
          line,
          { isBraced: !!given?.value, object: selfFor(owner, scope, line) },
        ).get,
      ),
    );
    return madePart(made, type, (frame) => ({ cells: frame, index: 0 }), scope);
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
  function firstValue({ name, type, isReference }: Field, variable: Variable): Code<Cells[number]> {
    const given = initialisers.find((each) => each.name === name);
    if (isReference) {
      const target =
        given?.values?.[0] ?? (given?.value?.kind === 'braces' ? given.value.items[0] : undefined);
      const value = scope.check(target ?? wrong(`The reference “${name}” needs a value.`, line));
      return referenceTo(value, type, scope);
    }
    if (given) return initialValue(type, given, scope, line);
    if (variable.value) return initialValue(type, variable, bare, variable.line);
    return branch(
      () => Number(lastLine === 0 || scope.symbols.machine.isZeroing),
      blankOf(type, bare, true, variable.line),
      blankOf(type, bare, false, variable.line),
    );
  }
  const fields = owner.fields.flatMap((field, index) => {
    const { name, type, variable, isReference } = field;
    if (index < first || !variable) return [];
    // A Java field has its blank already.
    if (scope.isJava && !variable.value && !initialisers.some((each) => each.name === name))
      return blocksBefore(index);
    const placeIn = (frame: Cells): Pointer => ({ cells: frame[0] as Cells, index });
    const value = ending(scope, () => firstValue(field, variable));
    const set = mapped(value, (found, frame) => void store(placeIn(frame), found));
    return [...blocksBefore(index), isReference ? set : madePart(set, type, placeIn, scope)];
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
  const setup = name === CONSTRUCTOR && owner && objectSetup(owner, routine, scope);
  const inner = scope.inner();
  const check = (): CompiledStatement =>
    checkBlock(body.kind === 'block' ? body.body : [body], inner);
  // Its callers cannot be checked without its result.
  const mayWait = name !== 'main' && !isInferred(routine.declaration.result);
  routine.body = () => unsupported(`this use of ${name}`);
  const run = mayWait && line ? refusingWhenReached(check) : check();
  if (scope.isCpp && routine.result.kind === 'unknown') routine.result = VOID;
  if (scope.isJava && routine.result.kind !== 'void' && mayComplete(body))
    wrong(
      `“${routine.declaration.lambdaName ?? name}” can get to its end without returning ${nameOf(routine.result)}.`,
      lastLine,
    );
  const whole = setup ? sequence([setup, run]) : run;
  routine.body =
    setup && scope.isCpp && isManaged(owner)
      ? stepwise((frame) => allOrNothing(stepsOf(whole, frame), symbols.machine))
      : whole;
  routine.end = inner.site(Math.max(line, lastLine));
}
