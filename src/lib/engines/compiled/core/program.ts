import type { Definition } from '$lib/recording/events';
import { checkRoutine } from './bodies';
import { instantiate } from './classes';
import { mapped, preceded, runSteps, sequence, type Code } from './code';
import { declare } from './declarations';
import { definitionOf, nameOfRoutine, shownGlobals } from './definitions';
import { ProgramError, unsupported } from './errors';
import { checkExpression } from './expressions';
import { initialValue } from './initial-values';
import { endingProgram } from './lifetimes';
import type { Machine } from './machine';
import { isHidden, type Routine } from './routine';
import { Scope, type Symbols } from './scope';
import { Space } from './space';
import { asSyntax, named, type Declaration, type Statement } from './syntax';
import { libraryType, NULL, type Type } from './types';
import { cellsOfBytes, type Cells } from './values';

export interface CheckedProgram {
  readonly definitions: Definition[];
  /** Absent if it has no `main`. */
  readonly run: (() => void) | undefined;
}

/** What the library may call of its own accord, as when it prints, sorts or destroys an object. */
const CALLED_UNSEEN = /^(toString|equals|hashCode|compareTo|compare|iterator|operator\W+|~\w+)$/;

/** `standardNamed` gives the library's declarations of a name. */
function symbolsFor(
  library: Symbols['library'],
  machine: Machine,
  standardNamed: (name: string) => readonly Declaration[],
  checked: Routine[],
): Symbols {
  const loaded = new Set<string>();
  const standard: Space = new Space(undefined, (name) => {
    if (!loaded.has(name) && loaded.add(name))
      declare(standardNamed(name), new Scope(symbols, standard));
  });
  const symbols: Symbols = {
    library,
    machine,
    standard,
    file: new Space(standard),
    imports: [],
    statics: new Map(),
    waiting: [],
    startups: [],
    expression: checkExpression,
    initialValue,
    declare,
    instantiate,
    checkRoutine(routine) {
      if (!routine.isChecked && routine.declaration.body && !isHidden(routine))
        checked.push(routine);
      try {
        checkRoutine(routine, symbols);
      } catch (error) {
        // The fault may lie in the library as well as in how it is used.
        if (!(error instanceof ProgramError) || error.line) throw error;
        const name = routine.owner?.name || routine.declaration.name.replace('$', '');
        unsupported(`this use of ${name} (${error.message.replace(/\.$/, '')})`);
      }
    },
  };
  const names = { c: [], cpp: ['std', 'chrono', 'literals', 'this_thread'], java: ['java'] };
  for (const name of names[library.language]) standard.define(name).space = standard;
  return symbols;
}

function mainFrame(main: Routine, isJava: boolean): Cells {
  const programName = { cells: cellsOfBytes('./a.out\0'), index: 0 };
  return isJava
    ? [null, []]
    : [null, 1, { cells: [programName, null], index: 0 }].slice(0, 1 + main.parameters.length);
}

/** Checks a whole program, as a compiler would, before any of it runs. */
export function checkProgram(
  declarations: readonly Declaration[],
  library: Symbols['library'],
  machine: Machine,
  standardNamed: (name: string) => readonly Declaration[],
): CheckedProgram {
  const checked: Routine[] = [];
  const symbols = symbolsFor(library, machine, standardNamed, checked);
  const scope = new Scope(symbols, symbols.file);
  const settle = (): void => {
    while (symbols.waiting.length > 0) symbols.waiting.shift()?.();
  };
  const startups = (): Code<undefined> =>
    sequence([
      () => undefined,
      ...symbols.startups.splice(0).map((code) => mapped(code, () => undefined)),
    ]);
  declare(declarations, scope);
  settle();

  const routines = checked.toSorted((a, b) => a.declaration.line - b.declaration.line);
  const main = routines.find(
    ({ declaration, space, parameters }) =>
      declaration.name === 'main' &&
      (scope.isJava
        ? declaration.isStatic && parameters.every(({ type }) => type.kind === 'array')
        : space === symbols.file),
  );
  const globals = shownGlobals(symbols, routines, main);
  machine.tracer.watchGlobals(machine.globals, globals);
  const calledUnseen = routines.map(nameOfRoutine).filter((name) => CALLED_UNSEEN.test(name));
  // All that one template makes is one function to a reader.
  const numbers = new Map<Statement | undefined, number>();
  function define(routine: Routine): Definition[] {
    if (numbers.has(routine.declaration.body)) return [];
    numbers.set(routine.declaration.body, numbers.size);
    return [definitionOf(routine, globals, calledUnseen)];
  }

  machine.checker = {
    prepare(routine) {
      symbols.checkRoutine(routine);
      settle();
      startups()([]);
    },
    numberOf(routine) {
      for (const definition of define(routine)) machine.tracer.tell(['define', definition]);
      return numbers.get(routine.declaration.body) ?? 0;
    },
    exception(name, message) {
      const inLibrary = new Scope(symbols, symbols.standard);
      const text: Type = libraryType(scope.isJava ? 'String' : 'string');
      const given = {
        type: message === null ? NULL : text,
        line: 0,
        get: () => (scope.isJava ? message : cellsOfBytes(message ?? '')),
      };
      const type = inLibrary.resolve(named(name));
      return {
        type,
        value: initialValue(
          type,
          { values: message === null ? [] : [asSyntax(given)] },
          inLibrary,
          0,
        )([]),
      };
    },
  };

  const { owner, body } = main ?? {};
  const whole =
    body &&
    (owner
      ? preceded(() => machine.setUp(owner), body)
      : endingProgram(sequence([startups(), body]), scope));
  return {
    definitions: routines.flatMap(define),
    run:
      main &&
      (() => void runSteps(machine.invoke(main, mainFrame(main, scope.isJava), undefined, whole))),
  };
}
