import { localClass } from './closures';
import { branch, mapped, orDirect, preceded, sequence, stepwise, type Code } from './code';
import { convert, nonNull, ownValue, referenceTo, truthOf } from './conversions';
import { unsupported, wrong } from './errors';
import { checkTry } from './exceptions';
import { contains } from './flow';
import { isOpen } from './java-conversions';
import { ending, isManaged } from './lifetimes';
import { setsJump, withLanding } from './long-jumps';
import type { Binding, CompiledStatement, Jump } from './routine';
import type { Scope, TypedExpression } from './scope';
import { at, valueAt } from './sites';
import { Space } from './space';
import { checkSwitch } from './switches';
import {
  asSyntax,
  blockOf,
  isInferred,
  methodCall,
  nameAt,
  resolved,
  type Declaration,
  type Expression,
  type Statement,
  type TypeName,
  type Variable,
} from './syntax';
import { decayed, libraryNameOf, nameOf, parametersOf, same } from './types';
import {
  checked,
  pointerAt,
  inOrder,
  read,
  store,
  type Cells,
  type Pointer,
  type Value,
} from './values';
import { asItemOf, bindingOf, firstValue, withProxy } from './variables';

type Of<Kind> = Statement & { kind: Kind };

function effectOf(expression: Expression, scope: Scope): CompiledStatement {
  const note = at(expression.line, scope);
  const run = ending(scope, () => {
    const { get, place, changes, discarded = (changes && place) || get } = scope.check(expression);
    return discarded;
  });
  return orDirect(preceded(note, mapped(run, nothing)), (frame) => (note(frame), void run(frame)));
}

const nothing = (): undefined => undefined;

const testOf = (test: Expression, scope: Scope): TypedExpression['get'] =>
  valueAt({ line: test.line, get: ending(scope, () => truthOf(scope.check(test), scope)) }, scope);

export const checkBlock = (body: readonly Statement[], scope: Scope): CompiledStatement =>
  ending(scope, () => withLabels(body, scope));

/** The one statement under an `if` or a loop. */
const checkBody = (body: Statement, scope: Scope): CompiledStatement =>
  setsJump(body, scope) ? withLabels([body], scope) : checkStatement(body, scope);

const isJumpedBackOver = (body: readonly Statement[], index: number): boolean =>
  body
    .slice(0, index)
    .some(
      (label) =>
        label.kind === 'label' &&
        contains(body.slice(index), (part) => part.kind === 'goto' && part.name === label.name),
    );

function withLabels(body: readonly Statement[], scope: Scope): CompiledStatement {
  for (const statement of body) if (statement.kind === 'label') scope.labels.add(statement.name);
  const actions = body.map((each, index) => {
    const before = scope.routine.lifetimes;
    const action = checkStatement(each, scope);
    if (
      each.kind === 'variables' &&
      scope.routine.lifetimes > before &&
      scope.labels.size > 0 &&
      isJumpedBackOver(body, index)
    )
      unsupported('a jump back over an object that has a destructor', each.line);
    return action;
  });
  const from = (start: number): CompiledStatement => {
    const index = body.findIndex((each, at) => at >= start && setsJump(each, scope));
    if (index < 0) return sequence(actions.slice(start));
    const rest = sequence([actions[index] as CompiledStatement, from(index + 1)]);
    return sequence([...actions.slice(start, index), withLanding(rest, scope)]);
  };
  const run = from(0);
  if (scope.labels.size === 0) return run;
  const onward = new Map<Jump, CompiledStatement>();
  body.forEach((statement, index) => {
    if (statement.kind === 'label') onward.set(`goto ${statement.name}`, from(index));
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
  statics.set(place.index, { binding, home: scope.routine.declaration.name });
  const first = mapped(
    ending(scope, () => firstValue(variable, binding.type, scope, true)),
    (value) => {
      store(place, value);
      if (!binding.isReference && isManaged(binding.type))
        machine.lasting.push({ place, type: binding.type });
      return undefined;
    },
  );
  return branch(() => Number(place.cells[place.index] === undefined), first, nothing);
}

/** Has a variable destroyed at the end of its block. Undefined if there is nothing to that. */
function owning(
  { type, index, isReference }: Binding,
  scope: Scope,
): ((frame: Cells) => unknown) | undefined {
  if (!scope.isCpp || !isManaged(type)) return undefined;
  scope.routine.lifetimes++;
  return (cells) =>
    scope.symbols.machine.lifetimes.push({
      type,
      place: isReference ? (cells[index] as Pointer) : { cells, index },
    });
}

function localDeclaration(variable: Variable, scope: Scope): CompiledStatement {
  const { tracer } = scope.symbols.machine;
  // It is in view in its own first value, as in `Node *p = malloc(sizeof *p)`.
  const binding = scope.declare(bindingOf(variable, scope), variable.line);
  const first = ending(scope, () => firstValue(variable, binding.type, scope, false));
  const isOwner = !binding.isReference || (variable.value && scope.check(variable.value).fresh);
  const [{ variables }, own] = [scope, isOwner ? owning(binding, scope) : undefined];
  return mapped(first, (value, frame) => {
    frame[binding.index] = value;
    own?.(frame);
    tracer.setScope(variables, frame);
    return undefined;
  });
}

function localTypes(types: readonly Declaration[], scope: Scope): void {
  scope.space = new Space(scope.space);
  for (const each of types)
    if (each.kind === 'class' && each.members)
      scope.space.define(each.name).type = localClass(each, scope, scope.isJava ? undefined : null);
  scope.symbols.declare(types, scope);
}

function declarations({ variables, types = [] }: Of<'variables'>, scope: Scope): CompiledStatement {
  if (types.length > 0) localTypes(types, scope);
  return sequence(
    variables.map((variable, index) => {
      const note = variable.line !== variables[index - 1]?.line && at(variable.line, scope);
      const declare = variable.isStatic ? staticDeclaration : localDeclaration;
      const run = declare(withProxy(variable, scope), scope);
      return note ? preceded(note, run) : run;
    }),
  );
}

function loop({ test, steps, body, testsLast }: Of<'loop'>, scope: Scope): CompiledStatement {
  const { machine } = scope.symbols;
  const goesOn: Code<unknown> = test ? testOf(test, scope) : () => 1;
  const step = sequence(steps.map((each) => effectOf(each, scope)));
  const run = checkBody(body, scope.inner('loop'));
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

/** A loop over an object of the program's own, written out with its iterator. */
function withIterator(
  { variable, body, line }: Of<'each'>,
  items: TypedExpression,
  scope: Scope,
): Statement {
  const [range, it, end] = ['#range', '#it', '#end'].map((name) => nameAt(name, line)) as [
    Expression,
    Expression,
    Expression,
  ];
  const inferred: TypeName = { kind: 'inferred', line };
  const declared = (...variables: Variable[]): Statement => ({
    kind: 'variables',
    variables,
    line,
  });
  const hidden = (name: string, value: Expression, type: TypeName = inferred): Variable => ({
    name,
    type,
    value,
    line,
  });
  const [item] = items.type.kind === 'library' ? parametersOf(items.type) : [];
  const current: Expression = scope.isJava
    ? methodCall(it, 'next')
    : { kind: 'unary', operator: '*', operand: it, line };
  const turn = blockOf(
    [
      declared({
        ...variable,
        type: item && isInferred(variable.type) ? resolved(item) : variable.type,
        value: current,
      }),
      body,
    ],
    line,
  );
  if (scope.isJava)
    return blockOf(
      [
        declared(hidden('#it', methodCall(asSyntax(items), 'iterator'))),
        { kind: 'loop', test: methodCall(it, 'hasNext'), steps: [], body: turn, line },
      ],
      line,
    );
  return blockOf(
    [
      declared(
        hidden('#range', asSyntax(items), { kind: 'reference', to: inferred }),
        hidden('#it', methodCall(range, 'begin')),
        hidden('#end', methodCall(range, 'end')),
      ),
      {
        kind: 'loop',
        test: { kind: 'binary', operator: '!=', left: it, right: end, line },
        steps: [{ kind: 'before', operator: '+', operand: it, line }],
        body: turn,
        line,
      },
    ],
    line,
  );
}

/** Java notices that a collection has changed only when it is asked for another item. */
function endsUnnoticed(
  { type, table, length }: Cells,
  taken: number,
  firstLength: number,
): boolean {
  const name = libraryNameOf(type);
  if (name === 'ArrayDeque') unsupported('changing an ArrayDeque in a loop over it');
  if (table) return taken === firstLength;
  return /^(LinkedList|PriorityQueue)$/.test(name) ? taken >= length : taken === length;
}

function forEachLoop(statement: Of<'each'>, outer: Scope): CompiledStatement {
  const { items, body, line } = statement;
  const { library, machine } = outer.symbols;
  const scope = outer.inner('loop');
  const [first] = items.kind === 'braces' ? items.items : [];
  const written = scope.check(items);
  if (written.type.kind === 'class' || isOpen(written.type, scope))
    return checkStatement(withIterator(statement, written, scope), outer);
  const of = first && decayed(scope.check(first).type);
  const given = of ? convert(written, { kind: 'array', of }, scope) : written;
  const row = valueAt(given, scope);
  const item =
    library.itemOf(given.type) ?? wrong(`A loop cannot go through ${nameOf(given.type)}.`, line);
  const variable = asItemOf(given.type, statement.variable);
  const type = isInferred(variable.type) ? item : scope.resolve(variable.type);
  const isReference = variable.type.kind === 'reference';

  const mayGrow =
    given.type.kind === 'library' && /^(list|(multi)?(map|set))$/.test(given.type.name);

  let place: Pointer = { cells: [], index: 0 };
  const current: TypedExpression = { type: item, line, place: () => place, get: () => read(place) };
  const value = isReference ? referenceTo(current, type, scope) : ownValue(current, type, scope);
  const binding = scope.declare({ name: variable.name, type, isReference }, line);
  const [{ index: slot }, { variables }, note] = [binding, scope, at(line, scope)];
  const run = ending(scope, () => {
    const own = isReference ? undefined : owning(binding, scope);
    return own ? preceded(own, checkStatement(body, scope)) : checkStatement(body, scope);
  });
  return stepwise(function* (frame) {
    const cells = inOrder(
      nonNull(row.steps ? yield* row.steps(frame) : row(frame), scope) as Cells,
    );
    const whole = cells.source ?? cells;
    const before = scope.isJava && given.type.kind !== 'array' ? (whole.edit ??= {}) : whole.edit;
    for (let index = 0, { length } = cells; index < length; index++) {
      machine.tick();
      cells.refresh?.();
      const here = (place = scope.isJava ? { cells, index } : pointerAt(cells, index));
      store({ cells: frame, index: slot }, value(frame));
      machine.tracer.setScope(variables, frame);
      const jump = run.steps ? yield* run.steps(frame) : run(frame);
      if (jump === 'break') break;
      if (jump && jump !== 'continue') return jump;
      if (mayGrow) [index, length] = [checked(here).index, cells.length];
      else if (!scope.isJava && cells.length !== length)
        wrong('This loop changes the size of what it is going through.', line);
      else if (scope.isJava && whole.edit !== before) {
        if (endsUnnoticed(whole, index + 1, length)) break;
        machine.line = line || machine.line;
        machine.raiseStandard('ConcurrentModificationException');
      }
      note(frame);
    }
    return undefined;
  });
}

function refuseLocal(pointer: Pointer | null | undefined, frame: Cells): void {
  // Place 0 has the object, which lives on.
  if (pointer && (pointer.cells === frame ? pointer.index : frame.indexOf(pointer.cells)) > 0)
    wrong('This returns the address of a local variable, which ends with its call.');
}

/** A local variable that is returned is moved. If it is all that the function returns, gcc does not even do that. */
function returnedValue(given: TypedExpression, scope: Scope): Code<Value | undefined> {
  const { result, declaration, parameters } = scope.routine;
  const { variable } = given;
  if (!variable || variable.cells || !isManaged(variable.type))
    return ownValue(given, result, scope);
  const hasOthers = contains(
    declaration.body,
    (part) =>
      part.kind === 'return' && !(part.value?.kind === 'name' && part.value.name === variable.name),
  );
  if (hasOthers || parameters.includes(variable) || !same(variable.type, result))
    return ownValue({ ...given, isMoved: true }, result, scope);
  return (frame) => frame.splice(variable.index, 1, undefined)[0];
}

function returnStatement(
  { value, line, isImplicit }: Of<'return'>,
  scope: Scope,
): CompiledStatement {
  const {
    routine,
    symbols: { machine, library },
  } = scope;
  const given = value && scope.check(value);
  const isReference = routine.declaration.result.kind === 'reference';
  if (scope.isCpp && routine.result.kind === 'unknown' && given)
    routine.result = isReference ? given.type : decayed(given.type);
  const { result } = routine;
  const isVoid = result.kind === 'void' || (scope.isCpp && result.kind === 'unknown');
  const givesNothing = !given || (given.type.kind === 'void' && !scope.isJava);
  // C only warns of these.
  if (library.language !== 'c' && isVoid !== givesNothing && !isImplicit)
    wrong(
      isVoid
        ? 'A void function cannot return a value.'
        : `This function has to return ${nameOf(result)}.`,
      line,
    );
  const isPassedOn =
    given && (isVoid || (given.discarded && same(given.type, result) && !isReference));
  const get: Code<Value | undefined> = !given
    ? () => undefined
    : isPassedOn
      ? (given.discarded ?? given.get)
      : isReference
        ? referenceTo(given, result, scope)
        : returnedValue(given, scope);
  const isAddress = result.kind === 'pointer' || isReference;
  const run = mapped(get, (found, frame): Jump => {
    machine.result = found;
    if (isAddress) refuseLocal(found as Pointer | null | undefined, frame);
    return 'return';
  });
  return preceded(at(line, scope), run);
}

function ifStatement({ test, yes, no, isConstant }: Of<'if'>, outer: Scope): CompiledStatement {
  const part = (statement: Statement | undefined): CompiledStatement =>
    statement ? checkBody(statement, scope.inner()) : nothing;
  // The variable of `if (!(x instanceof T t))` is for what follows.
  const keeps = contains(
    test,
    (each) => each.kind === 'unary' && each.operand.kind === 'instanceof',
  );
  const scope = keeps ? outer : outer.inner();
  const known = isConstant ? scope.check(test).constant : undefined;
  return known === undefined
    ? branch(testOf(test, scope), part(yes), part(no))
    : part(known ? yes : no);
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
    case 'if':
      return ifStatement(statement, scope);
    case 'yield': {
      const { machine } = scope.symbols;
      const value =
        scope.onyield?.(scope.check(statement.value)) ??
        wrong('This yield is in no switch.', statement.line);
      return preceded(
        at(statement.line, scope),
        mapped(value, (found): Jump => ((machine.result = found), 'yield')),
      );
    }
    case 'loop':
      return loop(statement, scope);
    case 'each':
      return ending(scope, () => forEachLoop(statement, scope));
    case 'switch':
      return ending(scope, () => checkSwitch(statement, scope, checkStatement));
    case 'return':
      return ending(scope, () => returnStatement(statement, scope));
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
