import { blankOf } from './blanks';
import {
  addField,
  announceClasses,
  defineOutside,
  forwardingConstructor,
  newClass,
} from './classes';
import { mapped, preceded, type Code } from './code';
import { convert } from './conversions';
import { withDeducedArguments } from './deduced-arguments';
import { unsupported, wrong } from './errors';
import { mayBeConstant } from './flow';
import { completed } from './initial-values';
import { ending, isManaged } from './lifetimes';
import { declareRoutine, routinesIn } from './routines';
import { Scope } from './scope';
import { Space, templateOf, type Template } from './space';
import { checkStatement } from './statements';
import {
  CONSTRUCTOR,
  isInferred,
  named,
  type AliasDeclaration,
  type ClassDeclaration,
  type Declaration,
  type TypeName,
  type Variable,
} from './syntax';
import { isNumber, LONG, nameOf, type Type } from './types';
import { wrapper } from './numbers';
import { store } from './values';
import { bindingOf, firstValue } from './variables';

type Of<Kind> = Declaration & { kind: Kind };

/** Runs when the class is first used, in Java, and before `main` otherwise. */
function addStartup(
  check: () => Code<unknown>,
  { symbols, space: { owner }, isJava }: Scope,
): void {
  let code: Code<unknown> | undefined;
  const checked = (): Code<unknown> => (code ??= check());
  if (!isJava || !owner) return void symbols.waiting.push(() => symbols.startups.push(checked()));
  const earlier = symbols.machine.setups.get(owner);
  symbols.machine.setups.set(owner, () => (earlier?.(), void checked()([])));
  symbols.waiting.push(checked);
}

function addGlobal(variable: Variable, scope: Scope): void {
  const { machine, statics, file } = scope.symbols;
  const { name, value, line } = variable;
  const isSimple = mayBeConstant(variable);
  const { type, isReference } = isInferred(variable.type)
    ? bindingOf(variable, scope)
    : scope.slotOf(withDeducedArguments(variable.type, variable, scope));
  const binding = isSimple
    ? bindingOf(variable, scope)
    : { name, type: completed(type, value, scope), isReference };
  const [cells, entry, home] = [machine.globals, scope.space.define(name), scope.space.owner];
  // `const int List::SIZE;` only gives a place to what has its value in the class.
  if (entry.global?.isConstant && !value) return;
  const index =
    entry.global?.index ??
    cells.push(scope.isJava ? blankOf(binding.type, scope, true)() : undefined) - 1;
  const isAnnounced =
    !entry.global && home && !value && !variable.values && !isNumber(binding.type);
  entry.global = { ...binding, owner: scope.isJava ? home : undefined, cells, index };
  if (!variable.isEnumMember && scope.space.outward.includes(file))
    statics.set(index, { binding: entry.global, home: home?.name ?? '' });
  // In Java it has its blank already, and an earlier line may have changed that.
  if (scope.isJava ? !value : isAnnounced && binding.type.kind === 'class') return;
  addStartup(() => {
    const first = ending(scope, () => firstValue(variable, binding.type, scope, true));
    const begin = (): void =>
      void ([machine.line, machine.isZeroing] = [line || machine.line, true]);
    return mapped(preceded(begin, first), (made) => {
      machine.isZeroing = false;
      store({ cells, index }, made);
      if (!isReference && isManaged(binding.type))
        machine.lasting.push({ place: { cells, index }, type: binding.type });
    });
  }, scope);
}

/** An enum is a type of whole number, and its members are constants. */
function addEnum({ name, base, isScoped, members }: Of<'enum'>, scope: Scope): void {
  const whole = scope.resolve(base);
  if (whole.kind !== 'integer')
    return wrong('An enum has to be of whole numbers.', members[0]?.line);
  const isNatural = members.every(({ value }) => value?.kind !== 'unary');
  const type: Type = { ...whole, isNatural, ...(scope.isCpp && { name, isEnum: true }) };
  const inner = new Scope(scope.symbols, new Space(scope.space));
  Object.assign(scope.space.define(name), { type, space: inner.space });
  let next = 0n;
  for (const member of members) {
    const given = member.value && convert(inner.check(member.value), LONG, inner);
    if (given)
      next = BigInt((given.constant ?? wrong('This has to be a constant.', member.line)) as bigint);
    const global = {
      name: member.name,
      type,
      index: 0,
      isConstant: true,
      constant: wrapper(whole)(next++),
    };
    for (const space of isScoped ? [inner.space] : [inner.space, scope.space])
      space.define(member.name).global = global;
  }
}

function addTemplate(declaration: ClassDeclaration | AliasDeclaration, { space }: Scope): void {
  const template = (space.define(declaration.name).template ??= templateOf(declaration, space));
  const defaults = template.declaration.template;
  if (declaration.specialised) template.specialisations.push(declaration);
  else if (declaration.kind === 'alias' || declaration.members)
    template.declaration = {
      ...declaration,
      template: declaration.template?.map((own, index) => ({
        ...own,
        type: own.type ?? defaults?.[index]?.type,
      })),
    };
}

function addUsing(path: Of<'using'>, scope: Scope): void {
  const { name, within = named(''), line } = path;
  const space = scope.spaceOf(within);
  const { owner } = scope.space;
  if (!space || (scope.isJava && !space.outward.includes(scope.symbols.file)))
    scope.symbols.imports.push(within);
  else if (name === '*') scope.space.inherited.push(space);
  else if (owner && space.owner?.name === name)
    for (const { parameters } of routinesIn(space.owner, CONSTRUCTOR))
      declareRoutine(forwardingConstructor(parameters), scope.space, scope.symbols);
  else if (owner)
    (scope.space.define(name).routines ??= []).push(
      ...(space.member(name, 'routines')?.routines ?? []),
    );
  else if (space !== scope.symbols.standard)
    Object.assign(
      scope.space.define(name),
      space.lineage.map((each) => each.own(name)).find(Boolean) ??
        wrong(`“${name}” has not been declared.`, line),
    );
}

/** The template that a member which is defined outside its class belongs to. */
function templateIn(owner: TypeName | undefined, scope: Scope): Template | undefined {
  if (owner?.kind !== 'named') return undefined;
  return owner.parameters
    ? scope.entryOf(owner, 'template')?.template
    : templateIn(owner.within, scope);
}

function add(declaration: Declaration, around: Scope): void {
  const { symbols } = around;
  const written = 'owner' in declaration ? declaration.owner : undefined;
  const template = templateIn(written, around);
  if (template) {
    template.outside.push(declaration);
    return template.instances.forEach((type) => defineOutside(declaration, type, around));
  }
  const scope = written
    ? new Scope(
        symbols,
        around.spaceOf(written) ?? unsupported(`adding to ${nameOf(around.resolve(written))}`),
      )
    : around;
  const { space } = scope;
  switch (declaration.kind) {
    case 'function':
      return declareRoutine(declaration, space, symbols);
    case 'variable':
      return space.owner && !written && !declaration.variable.isStatic
        ? addField(declaration.variable, space.owner, scope)
        : addGlobal(declaration.variable, scope);
    case 'enum':
      return addEnum(declaration, scope);
    case 'using':
      return addUsing(declaration, scope);
    case 'setup':
      if (declaration.isStatic)
        addStartup(() => checkStatement(declaration.body, new Scope(symbols, space)), scope);
      else space.owner?.setups.push([space.owner.fields.length, declaration.body]);
      return;
    case 'namespace': {
      const inner =
        declaration.name === 'std'
          ? symbols.standard
          : (space.define(declaration.name).space ??= new Space(space));
      return declare(declaration.members, new Scope(symbols, inner));
    }
  }
  if (declaration.template && !scope.isJava) return addTemplate(declaration, scope);
  if (declaration.kind === 'alias')
    return void (space.define(declaration.name).type = scope.resolve(declaration.type));
  const known = space.find(declaration.name, 'type', 'template');
  if (!known) space.define(declaration.name).type = newClass(declaration, scope);
  // A Java class may extend the one around it, which has to have all its fields by then.
  else if (declaration.members && known.type?.kind === 'class') {
    if (scope.isJava && space.owner) symbols.waiting.unshift(known.type.complete);
    else known.type.complete();
  }
}

/** Takes in what stands in a file, a namespace, a class or a block. */
export function declare(declarations: readonly Declaration[], scope: Scope): void {
  announceClasses(declarations, scope);
  for (const declaration of declarations) add(declaration, scope);
}
