import { stepsOf, stepwise } from './code';
import { contains } from './flow';
import { Thrown } from './machine';
import type { CompiledStatement } from './routine';
import type { Scope } from './scope';
import type { Statement } from './syntax';

// `longjmp` is an exception. The statement that called `setjmp` catches it, and is run again.

export function setsJump(statement: Statement, scope: Scope): boolean {
  const head =
    statement.kind === 'if'
      ? statement.test
      : statement.kind === 'switch' || statement.kind === 'expression'
        ? statement.value
        : statement.kind === 'variables' && statement;
  return (
    scope.symbols.library.language === 'c' &&
    contains(head, (part) => part.kind === 'name' && part.name === 'setjmp')
  );
}

/** `run` is the statement that calls `setjmp`, with the rest of its block. */
export function withLanding(run: CompiledStatement, scope: Scope): CompiledStatement {
  const { machine } = scope.symbols;
  return stepwise(function* (frame) {
    const landing = machine.landings.add();
    try {
      for (; ; machine.tick()) {
        try {
          return yield* stepsOf(run, frame);
        } catch (error) {
          if (!(error instanceof Thrown) || error.thrown.value !== landing) throw error;
          landing.isFresh = true;
        }
      }
    } finally {
      machine.landings.drop();
    }
  });
}
