import { referenceTo } from './calls';
import { convert, ownValue, present, truthOf } from './conversions';
import { type Action, type Jump } from './machine';
import { unsupported, wrong } from './mistake';
import type { Scope, Typed } from './scope';
import type { Expression, Statement, Variable } from './syntax';
import { commonType, decayed, isLibrary, isNumber, nameOf, same } from './types';
import { inOrder, read, type Cells, type Pointer } from './values';
import { bindingOf, firstValue, isInferred } from './variables';
import { attempt } from './exceptions';

type Of<Kind> = Statement & { kind: Kind };

// The program's recursion is the browser's own, and a worker's stack is small. So what runs is
// kept to few closures inside each other.

/** Notes where the call is, for the stack and for any error. */
function at(line: number, scope: Scope): () => void {
  const [{ machine }, site] = [scope.world, scope.site(line)];
  return () => void (machine.current.site = site);
}

function valueAt({ line, get }: Pick<Typed, 'line' | 'get'>, scope: Scope): Typed['get'] {
  const note = at(line, scope);
  return (frame) => (note(), get(frame));
}

function effectOf(expression: Expression, scope: Scope): Action {
  const { get, discarded = get } = scope.check(expression);
  const note = at(expression.line, scope);
  return (frame) => (note(), void discarded(frame));
}

const testOf = (test: Expression, scope: Scope): Typed['get'] =>
  valueAt({ line: test.line, get: truthOf(scope.check(test), scope) }, scope);

function sequence(actions: readonly Action[]): Action {
  if (actions.length === 1) return actions[0] as Action;
  return (frame) => {
    let jump: Jump;
    for (let index = 0; !jump && index < actions.length; index++) jump = actions[index]?.(frame);
    return jump;
  };
}

function block({ body }: Of<'block'>, scope: Scope): Action {
  for (const statement of body) if (statement.kind === 'label') scope.labels.add(statement.name);
  const actions = body.map((each) => checkStatement(each, scope));
  const run = sequence(actions);
  if (scope.labels.size === 0) return run;
  const onward = new Map<Jump, Action>();
  body.forEach((statement, index) => {
    if (statement.kind === 'label')
      onward.set(`goto ${statement.name}`, sequence(actions.slice(index)));
  });
  return (frame) => {
    let jump = run(frame);
    for (let next; (next = onward.get(jump)); jump = next(frame)) scope.world.machine.tick();
    return jump;
  };
}

function declaration(variable: Variable, scope: Scope): Action {
  const { globals } = scope.world.machine;
  const { isStatic = false, line } = variable;
  const note = at(line, scope);
  // It is in view in its own first value, as in `Node *p = malloc(sizeof *p)`.
  const home = isStatic && { cells: globals, index: globals.push(undefined) - 1 };
  const { index, type } = scope.declare({ ...bindingOf(variable, scope), ...home }, line);
  const value = firstValue(variable, type, scope, isStatic);
  return (frame) => {
    note();
    if (!isStatic) frame[index] = value(frame);
    else if (globals[index] === undefined) globals[index] = value(frame);
    return undefined;
  };
}

function loop({ test, steps, body, testsLast }: Of<'loop'>, scope: Scope): Action {
  const { machine } = scope.world;
  const goesOn = test ? testOf(test, scope) : () => 1;
  const [step, run] = [
    sequence(steps.map((each) => effectOf(each, scope))),
    checkStatement(body, scope.inner('loop')),
  ];
  return (frame) => {
    for (let first = testsLast; first || goesOn(frame); first = false, step(frame)) {
      machine.tick();
      const jump = run(frame);
      if (jump === 'break') break;
      if (jump && jump !== 'continue') return jump;
    }
    return undefined;
  };
}

function each({ variable, items, body, line }: Of<'each'>, outer: Scope): Action {
  const { library, machine } = outer.world;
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
  const current: Typed = { type: item, line, place: () => place, get: () => read(place) };
  const value = isReference ? referenceTo(current, type, scope) : ownValue(current, type, scope);
  const { index: slot } = scope.declare({ name: variable.name, type, isReference }, line);
  const run = checkStatement(body, scope);
  return (frame) => {
    const cells = inOrder(present(row(frame), scope) as Cells);
    for (let index = 0, { length } = cells; index < length; index++) {
      machine.tick();
      place = { cells, index };
      frame[slot] = value(frame);
      const jump = run(frame);
      if (jump === 'break') break;
      if (jump && jump !== 'continue') return jump;
      if (cells.length !== length)
        wrong('This loop changes the size of what it is going through.', line);
    }
    return undefined;
  };
}

function choice({ value, cases, line }: Of<'switch'>, outer: Scope): Action {
  const scope = outer.inner(outer.within?.endsWith('loop') ? 'switch in loop' : 'switch');
  const given = scope.check(value);
  const constants = given.type.kind === 'class' ? given.type.constants : undefined;
  if (given.type.kind !== 'integer' && !constants && !isLibrary(given.type, 'String'))
    wrong(`A switch cannot be on ${nameOf(given.type)}.`, line);
  const type = isNumber(given.type) ? commonType(given.type) : given.type;
  const get = valueAt(convert(given, type, scope), scope);
  const labelOf = (label: Expression): Typed['get'] =>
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
  return (frame) => {
    const chosen = present(get(frame), scope);
    const index = labels.findIndex((own) => own.some((label) => label(frame) === chosen));
    const jump = onward[index < 0 ? fallback : index]?.(frame);
    return jump === 'break' ? undefined : jump;
  };
}

function refuseLocal(pointer: Pointer | null | undefined, frame: Cells): void {
  // Place 0 has the object, which lives on.
  if (pointer && (pointer.cells === frame ? pointer.index : frame.indexOf(pointer.cells)) > 0)
    wrong('This returns the address of a local variable, which ends with its call.');
}

function returning({ value, line }: Of<'return'>, scope: Scope): Action {
  const { machine, library } = scope.world;
  const { result, declaration } =
    scope.routine ?? wrong('There is nothing here to return from.', line);
  const given = value && scope.check(value);
  const isVoid = result.kind === 'void';
  // C only warns of these.
  if (library.language !== 'c' && isVoid !== (!given || given.type.kind === 'void')) {
    wrong(
      isVoid
        ? 'A void function cannot return a value.'
        : `This function has to return ${nameOf(result)}.`,
      line,
    );
  }
  const isPassedOn = given && (isVoid || (given.discarded && same(given.type, result)));
  const get = !given
    ? () => undefined
    : isPassedOn
      ? (given.discarded ?? given.get)
      : declaration.result.kind === 'reference'
        ? referenceTo(given, result, scope)
        : ownValue(given, result, scope);
  const isAddress = result.kind === 'pointer' || declaration.result.kind === 'reference';
  const note = at(line, scope);
  return (frame) => {
    note();
    machine.result = get(frame);
    if (isAddress) refuseLocal(machine.result as Pointer | null | undefined, frame);
    return 'return';
  };
}

export function checkStatement(statement: Statement, scope: Scope): Action {
  switch (statement.kind) {
    case 'expression':
      return effectOf(statement.value, scope);
    case 'variables':
      return sequence(statement.variables.map((variable) => declaration(variable, scope)));
    case 'block':
      return block(statement, scope.inner());
    case 'label':
      return () => undefined;
    case 'goto': {
      const jump = `goto ${statement.name}` as const;
      if (!scope.hasLabel(statement.name))
        unsupported('a jump to a label that is in no block around it', statement.line);
      return () => jump;
    }
    case 'if': {
      const test = testOf(statement.test, scope);
      const [yes, no] = [statement.yes, statement.no].map(
        (branch) => branch && checkStatement(branch, scope.inner()),
      );
      return (frame) => (test(frame) ? yes?.(frame) : no?.(frame));
    }
    case 'loop':
      return loop(statement, scope);
    case 'each':
      return each(statement, scope);
    case 'switch':
      return choice(statement, scope);
    case 'return':
      return returning(statement, scope);
    case 'try':
      return attempt(statement, scope);
    case 'break':
    case 'continue': {
      const { kind, line } = statement;
      if (!scope.within || (kind === 'continue' && scope.within === 'switch'))
        wrong(`This ${kind} is in no loop.`, line);
      return () => kind;
    }
  }
}
