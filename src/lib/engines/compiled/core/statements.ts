import { referenceTo } from './calls';
import { branch, mapped, orDirect, preceded, sequence, stepwise, type Code } from './code';
import { convert, ownValue, nonNull, truthOf } from './conversions';
import type { CompiledStatement, Jump } from './routine';
import { unsupported, wrong } from './errors';
import type { Scope, TypedExpression } from './scope';
import type { Expression, Statement, Variable } from './syntax';
import { commonType, decayed, isLibrary, isNumber, nameOf, same } from './types';
import { inOrder, read, store, type Cells, type Pointer, type Value } from './values';
import { bindingOf, firstValue, isInferred } from './variables';
import { checkTry } from './exceptions';

type Of<Kind> = Statement & { kind: Kind };

/** Notes that the call has come to a line. */
function at(line: number, scope: Scope): (frame: Cells) => void {
  const [{ machine }, site] = [scope.symbols, scope.site(line)];
  const { tracer } = machine;
  return (frame) => {
    machine.line = line;
    if (tracer.isDetailed) tracer.line(site, frame);
  };
}

function valueAt({ line, get }: Pick<TypedExpression, 'line' | 'get'>, scope: Scope): Code<Value> {
  const note = at(line, scope);
  return orDirect(preceded(note, get), (frame) => (note(frame), get(frame)));
}

function effectOf(expression: Expression, scope: Scope): CompiledStatement {
  const { get, place, changes, discarded = (changes && place) || get } = scope.check(expression);
  const note = at(expression.line, scope);
  return orDirect(
    preceded(note, mapped(discarded, nothing)),
    (frame) => (note(frame), void discarded(frame)),
  );
}

const nothing = (): undefined => undefined;

const testOf = (test: Expression, scope: Scope): TypedExpression['get'] =>
  valueAt({ line: test.line, get: truthOf(scope.check(test), scope) }, scope);

export function checkBlock(body: readonly Statement[], scope: Scope): CompiledStatement {
  for (const statement of body) if (statement.kind === 'label') scope.labels.add(statement.name);
  const actions = body.map((each) => checkStatement(each, scope));
  const run = sequence(actions);
  if (scope.labels.size === 0) return run;
  const onward = new Map<Jump, CompiledStatement>();
  body.forEach((statement, index) => {
    if (statement.kind === 'label')
      onward.set(`goto ${statement.name}`, sequence(actions.slice(index)));
  });
  return stepwise(function* (frame) {
    for (let next: CompiledStatement | undefined = run; ; scope.symbols.machine.tick()) {
      const jump: Jump = next.steps ? yield* next.steps(frame) : next(frame);
      next = onward.get(jump);
      if (!next) return jump;
    }
  });
}

function staticDeclaration(variable: Variable, scope: Scope): CompiledStatement {
  const { machine, statics } = scope.symbols;
  const place = { cells: machine.globals, index: machine.globals.push(undefined) - 1 };
  const binding = scope.declare({ ...bindingOf(variable, scope), ...place }, variable.line);
  statics.set(place.index, { binding, home: scope.routine?.declaration.name ?? '' });
  const first = mapped(
    firstValue(variable, binding.type, scope, true),
    (value) => void store(place, value),
  );
  return branch(() => Number(place.cells[place.index] === undefined), first, nothing);
}

function localDeclaration(variable: Variable, scope: Scope): CompiledStatement {
  const { tracer } = scope.symbols.machine;
  // It is in view in its own first value, as in `Node *p = malloc(sizeof *p)`.
  const { index, type } = scope.declare(bindingOf(variable, scope), variable.line);
  const { variables } = scope;
  return mapped(firstValue(variable, type, scope, false), (value, frame) => {
    frame[index] = value;
    tracer.setScope(variables, frame);
    return undefined;
  });
}

function declarations({ variables }: Of<'variables'>, scope: Scope): CompiledStatement {
  return sequence(
    variables.map((variable, index) => {
      const note = variable.line !== variables[index - 1]?.line && at(variable.line, scope);
      const run = (variable.isStatic ? staticDeclaration : localDeclaration)(variable, scope);
      return note ? preceded(note, run) : run;
    }),
  );
}

function loop({ test, steps, body, testsLast }: Of<'loop'>, scope: Scope): CompiledStatement {
  const { machine } = scope.symbols;
  const goesOn: Code<unknown> = test ? testOf(test, scope) : () => 1;
  const step = sequence(steps.map((each) => effectOf(each, scope)));
  const run = checkStatement(body, scope.inner('loop'));
  if (!goesOn.steps && !step.steps && !run.steps) {
    // The same as below, but browsers run a generator's loop much more slowly.
    return (frame) => {
      for (let skipsTest = testsLast; skipsTest || goesOn(frame); skipsTest = false, step(frame)) {
        machine.tick();
        const jump = run(frame);
        if (jump === 'break') break;
        if (jump && jump !== 'continue') return jump;
      }
      return undefined;
    };
  }
  return stepwise(function* (frame) {
    for (let skipsTest = testsLast; ; skipsTest = false) {
      if (!skipsTest && !(goesOn.steps ? yield* goesOn.steps(frame) : goesOn(frame))) break;
      machine.tick();
      const jump = run.steps ? yield* run.steps(frame) : run(frame);
      if (jump === 'break') break;
      if (jump && jump !== 'continue') return jump;
      if (step.steps) yield* step.steps(frame);
      else step(frame);
    }
    return undefined;
  });
}

function forEachLoop({ variable, items, body, line }: Of<'each'>, outer: Scope): CompiledStatement {
  const { library, machine } = outer.symbols;
  const scope = outer.inner('loop');
  const [first] = items.kind === 'braces' ? items.items : [];
  const written = scope.check(items);
  const of = first && decayed(scope.check(first).type);
  const given = of ? convert(written, { kind: 'array', of }, scope) : written;
  const row = valueAt(given, scope);
  const item =
    library.itemOf(given.type) ?? wrong(`A loop cannot go through ${nameOf(given.type)}.`, line);
  const type = isInferred(variable.type) ? item : scope.resolve(variable.type);
  const isReference = variable.type.kind === 'reference';

  let place = { cells: [] as Cells, index: 0 };
  const current: TypedExpression = { type: item, line, place: () => place, get: () => read(place) };
  const value = isReference ? referenceTo(current, type, scope) : ownValue(current, type, scope);
  const { index: slot } = scope.declare({ name: variable.name, type, isReference }, line);
  const [{ variables }, note] = [scope, at(line, scope)];
  const run = checkStatement(body, scope);
  return stepwise(function* (frame) {
    const cells = inOrder(
      nonNull(row.steps ? yield* row.steps(frame) : row(frame), scope) as Cells,
    );
    for (let index = 0, { length } = cells; index < length; index++) {
      machine.tick();
      place = { cells, index };
      store({ cells: frame, index: slot }, value(frame));
      machine.tracer.setScope(variables, frame);
      const jump = run.steps ? yield* run.steps(frame) : run(frame);
      if (jump === 'break') break;
      if (jump && jump !== 'continue') return jump;
      if (cells.length !== length)
        wrong('This loop changes the size of what it is going through.', line);
      note(frame);
    }
    return undefined;
  });
}

function switchStatement({ value, cases, line }: Of<'switch'>, outer: Scope): CompiledStatement {
  const scope = outer.inner(outer.within?.endsWith('loop') ? 'switch in loop' : 'switch');
  const given = scope.check(value);
  const constants = given.type.kind === 'class' ? given.type.constants : undefined;
  if (given.type.kind !== 'integer' && !constants && !isLibrary(given.type, 'String'))
    wrong(`A switch cannot be on ${nameOf(given.type)}.`, line);
  const type = isNumber(given.type) ? commonType(given.type) : given.type;
  const get = valueAt(convert(given, type, scope), scope);
  const labelOf = (label: Expression): TypedExpression['get'] =>
    constants && label.kind === 'name'
      ? () => constants.indexOf(label.name)
      : convert(scope.check(label), type, scope).get;
  const labels = cases.map((each) =>
    each.labels.flatMap((label) => (label ? [labelOf(label)] : [])),
  );
  const fallback = cases.findIndex((each) => each.labels.includes(undefined));
  const bodies = cases.map(({ body }) =>
    sequence(body.map((statement) => checkStatement(statement, scope))),
  );
  const onward = bodies.map((_, index) => sequence(bodies.slice(index)));
  return stepwise(function* (frame) {
    const chosen = nonNull(get.steps ? yield* get.steps(frame) : get(frame), scope);
    const index = labels.findIndex((own) => own.some((label) => label(frame) === chosen));
    const run = onward[index < 0 ? fallback : index];
    const jump = run?.steps ? yield* run.steps(frame) : run?.(frame);
    return jump === 'break' ? undefined : jump;
  });
}

function refuseLocal(pointer: Pointer | null | undefined, frame: Cells): void {
  // Place 0 has the object, which lives on.
  if (pointer && (pointer.cells === frame ? pointer.index : frame.indexOf(pointer.cells)) > 0)
    wrong('This returns the address of a local variable, which ends with its call.');
}

function returnStatement({ value, line }: Of<'return'>, scope: Scope): CompiledStatement {
  const { machine, library } = scope.symbols;
  const { result, declaration } =
    scope.routine ?? wrong('There is nothing here to return from.', line);
  const given = value && scope.check(value);
  const isVoid = result.kind === 'void';
  const givesNothing = !given || (given.type.kind === 'void' && !scope.isJava);
  // C only warns of these.
  if (library.language !== 'c' && isVoid !== givesNothing) {
    wrong(
      isVoid
        ? 'A void function cannot return a value.'
        : `This function has to return ${nameOf(result)}.`,
      line,
    );
  }
  const isPassedOn = given && (isVoid || (given.discarded && same(given.type, result)));
  const get: Code<Value | undefined> = !given
    ? () => undefined
    : isPassedOn
      ? (given.discarded ?? given.get)
      : declaration.result.kind === 'reference'
        ? referenceTo(given, result, scope)
        : ownValue(given, result, scope);
  const isAddress = result.kind === 'pointer' || declaration.result.kind === 'reference';
  const run = mapped(get, (found, frame): Jump => {
    machine.result = found;
    if (isAddress) refuseLocal(found as Pointer | null | undefined, frame);
    return 'return';
  });
  return preceded(at(line, scope), run);
}

export function checkStatement(statement: Statement, scope: Scope): CompiledStatement {
  switch (statement.kind) {
    case 'expression':
      return effectOf(statement.value, scope);
    case 'variables':
      return declarations(statement, scope);
    case 'block':
      return checkBlock(statement.body, scope.inner());
    case 'label':
      return nothing;
    case 'goto': {
      const jump = `goto ${statement.name}` as const;
      if (!scope.hasLabel(statement.name))
        unsupported('a jump to a label that is in no block around it', statement.line);
      return preceded(at(statement.line, scope), () => jump);
    }
    case 'if': {
      const test = testOf(statement.test, scope);
      const [yes, no] = [statement.yes, statement.no].map(
        (part) => part && checkStatement(part, scope.inner()),
      );
      return branch(test, yes ?? nothing, no ?? nothing);
    }
    case 'loop':
      return loop(statement, scope);
    case 'each':
      return forEachLoop(statement, scope);
    case 'switch':
      return switchStatement(statement, scope);
    case 'return':
      return returnStatement(statement, scope);
    case 'try':
      return checkTry(statement, scope, checkStatement);
    case 'break':
    case 'continue': {
      const { kind, line } = statement;
      if (!scope.within || (kind === 'continue' && scope.within === 'switch'))
        wrong(`This ${kind} is in no loop.`, line);
      return preceded(at(line, scope), () => kind);
    }
  }
}
