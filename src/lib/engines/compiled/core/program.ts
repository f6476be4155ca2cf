import type { Definition } from '$lib/recording/events';
import { blankOf } from './blanks';
import { preceded, runSteps } from './code';
import { definitionOf, shownGlobals } from './definitions';
import { checkExpression } from './expressions';
import { contains } from './flow';
import { completed, initialValue } from './initial-values';
import type { CompiledStatement, Routine } from './routine';
import type { Machine } from './machine';
import { unsupported, wrong } from './errors';
import { checkRoutine, classNamed, declareRoutine, routineOf } from './routines';
import { Scope, type Symbols } from './scope';
import { checkStatement } from './statements';
import { CONSTRUCTOR, named, type Declaration, type Variable } from './syntax';
import { VOID, type ClassType } from './types';
import { cellsOfBytes, store, type Cells } from './values';
import { bindingOf, firstValue } from './variables';

export interface CheckedProgram {
  readonly definitions: Definition[];
  /** Absent if it has no `main`. */
  readonly run: (() => void) | undefined;
}

function declareClass(
  { name, outer, constants }: Declaration & { kind: 'class' },
  symbols: Symbols,
): void {
  if (symbols.types.has(name)) return;
  const type: ClassType = { kind: 'class', name, fields: [], interfaces: [], constants };
  symbols.types.set(name, type);
  symbols.outers.set(name, outer);
  symbols.fields.set(type, []);
  constants?.forEach((constant, place) => {
    const cells = symbols.machine.globals;
    symbols.globals.set(`${name}.${constant}`, {
      name: constant,
      type,
      cells,
      index: cells.push(place) - 1,
      isConstant: true,
    });
  });
}

function addField(variable: Variable, owner: ClassType, scope: Scope): void {
  if (variable.type.kind === 'reference') unsupported('a field that is a reference', variable.line);
  const type = completed(scope.resolve(variable.type), variable.value, scope);
  if (type === owner && !scope.isJava)
    wrong(`${owner.name} cannot hold itself. Use a pointer.`, variable.line);
  owner.fields.push({ name: variable.name, type });
  scope.symbols.fields.get(owner)?.push(variable);
}

/** A class whose fields have values, and every Java class, has a constructor even if none is written. */
function addDefaultConstructors(symbols: Symbols): void {
  for (const [{ name: owner, constants }, fields] of symbols.fields) {
    const needsOne =
      symbols.library.language === 'java' ? !constants : fields.some(({ value }) => value);
    if (!needsOne || symbols.routines.has(`${owner}.${CONSTRUCTOR}`)) continue;
    const line = fields[0]?.line ?? 1;
    const body = { kind: 'block', body: [], line } as const;
    declareRoutine(
      {
        kind: 'function',
        name: CONSTRUCTOR,
        owner,
        result: named('void', line),
        parameters: [],
        body,
        line,
        lastLine: 0,
      },
      symbols,
    );
  }
}

/** Checks a whole program, as a compiler would, before any of it runs. */
export function checkProgram(
  declarations: readonly Declaration[],
  library: Symbols['library'],
  machine: Machine,
): CheckedProgram {
  const symbols: Symbols = {
    library,
    machine,
    expression: checkExpression,
    initialValue,
    statics: new Map(),
    types: new Map(),
    globals: new Map(),
    routines: new Map(),
    outers: new Map(),
    fields: new Map(),
  };
  for (const declaration of declarations)
    if (declaration.kind === 'class') declareClass(declaration, symbols);

  /** Values are checked only once every function is known. */
  const setups: { owner?: ClassType; check: () => (frame: Cells) => unknown }[] = [];
  function addGlobal(variable: Variable, scope: Scope): void {
    const key = scope.owner ? `${scope.owner.name}.${variable.name}` : variable.name;
    const isSimple =
      variable.isConstant &&
      !contains(variable.value, ({ kind }) => !/^(literal|name|unary|binary|sizeof)$/.test(kind));
    const binding =
      isSimple || variable.type.kind === 'inferred'
        ? bindingOf(variable, scope)
        : {
            name: variable.name,
            type: completed(scope.resolve(variable.type), variable.value, scope),
            isReference: variable.type.kind === 'reference',
          };
    const cells = machine.globals;
    const index =
      symbols.globals.get(key)?.index ??
      cells.push(scope.isJava ? blankOf(binding.type, scope, true)() : undefined) - 1;
    const owner = scope.isJava ? scope.owner : undefined;
    const global = { ...binding, owner, cells, index };
    symbols.globals.set(key, global);
    if (!variable.isEnumMember)
      symbols.statics.set(index, { binding: global, home: scope.owner?.name ?? '' });
    function check(): (frame: Cells) => void {
      // In Java it has its blank already, and an earlier line may have changed that.
      const value =
        owner && !variable.value
          ? () => cells[index]
          : firstValue(variable, binding.type, scope, true);
      return (frame) => {
        machine.line = variable.line;
        store({ cells, index }, value(frame));
      };
    }
    setups.push({ owner, check });
  }

  for (const declaration of declarations) {
    const owner = 'owner' in declaration ? classNamed(declaration.owner, symbols, 1) : undefined;
    const scope = new Scope(symbols, undefined, owner);
    if (declaration.kind === 'alias')
      symbols.types.set(declaration.name, scope.resolve(declaration.type));
    else if (declaration.kind === 'function') declareRoutine(declaration, symbols);
    else if (declaration.kind === 'class') {
      const interfaces = declaration.interfaces
        .map((name) => scope.resolve(name))
        .filter((type) => type.kind === 'class');
      classNamed(declaration.name, symbols, 1)?.interfaces.push(...interfaces);
    } else if (declaration.kind === 'setup') {
      const { body } = declaration;
      const asRoutine = {
        kind: 'function',
        name: '',
        isStatic: true,
        result: named('void', 1),
        parameters: [],
        line: body.line,
        lastLine: body.line,
      } as const;
      const routine = routineOf(asRoutine, owner, VOID, []);
      setups.push({ owner, check: () => checkStatement(body, new Scope(symbols, routine)) });
    } else if (owner && !declaration.variable.isStatic)
      addField(declaration.variable, owner, scope);
    else addGlobal(declaration.variable, scope);
  }
  addDefaultConstructors(symbols);

  const steps = setups.map(({ owner, check }) => ({ owner, run: check() }));
  const setupOf = (type?: ClassType) => (): void =>
    steps.forEach(({ owner, run }) => owner === type && run([]));
  for (const { owner } of steps) if (owner) machine.setups.set(owner, setupOf(owner));
  const routines = [...symbols.routines.values()]
    .flat()
    .sort((a, b) => a.declaration.line - b.declaration.line);
  for (const routine of routines) checkRoutine(routine, symbols);

  const isJava = library.language === 'java';
  const main = routines.find(
    ({ declaration, owner }) =>
      declaration.name === 'main' && (isJava ? declaration.isStatic : !owner),
  );
  const programName = { cells: cellsOfBytes('./a.out\0'), index: 0 };
  const frame = isJava
    ? [null, []]
    : [null, 1, { cells: [programName, null], index: 0 }].slice(
        0,
        1 + (main?.parameters.length ?? 0),
      );
  const globals = shownGlobals(symbols, routines, main);
  machine.tracer.watchGlobals(machine.globals, globals);
  const defined = routines.filter(({ body }) => body);
  defined.forEach((routine, number) => (routine.number = number));
  // Whatever prints or joins an object may call this.
  const calledUnseen =
    isJava && defined.some(({ declaration }) => declaration.name === 'toString')
      ? ['toString']
      : [];

  const withGlobals = ({ owner, body }: Routine): CompiledStatement | undefined =>
    body && preceded(owner ? () => machine.setUp(owner) : setupOf(), body);
  return {
    definitions: defined.map((routine) => definitionOf(routine, globals, calledUnseen)),
    run:
      main?.body &&
      (() => void runSteps(machine.invoke(main, frame, undefined, withGlobals(main)))),
  };
}
