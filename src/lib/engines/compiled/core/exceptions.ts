import { own } from './library';
import { Thrown, type Action, type Jump } from './machine';
import type { Scope } from './scope';
import type { Catch, Statement } from './syntax';
import { same, type Type } from './types';
import { type Cells } from './values';
import { checkStatement } from './statements';

function handler(
  { types, name, body }: Catch,
  outer: Scope,
): (thrown: Thrown, frame: Cells) => { jump: Jump } | undefined {
  const scope = outer.inner();
  const { library } = scope.world;
  const caught = types.map((type) => scope.resolve(type));
  const slot = caught[0] && scope.declare({ name, type: caught[0] }, body.line).index;
  const run = checkStatement(body, scope);
  function isA(type: Type): boolean {
    const parent =
      type.kind === 'library' ? own(library.tables.types, type.name)?.parent : undefined;
    return (
      caught.some((wanted) => same(type, wanted)) ||
      (!!parent && isA(library.written(parent) as Type))
    );
  }
  return ({ thrown }, frame) => {
    if (caught.length > 0 && !isA(thrown.type)) return undefined;
    if (slot) frame[slot] = thrown.value;
    return { jump: run(frame) };
  };
}

export function attempt(
  { body, catches, always }: Statement & { kind: 'try' },
  scope: Scope,
): Action {
  const { machine } = scope.world;
  const [run, last] = [checkStatement(body, scope), always && checkStatement(always, scope)];
  const handlers = catches.map((each) => handler(each, scope));
  function guarded(action: Action, frame: Cells): Jump | Thrown {
    try {
      return action(frame);
    } catch (error) {
      if (error instanceof Thrown) return error;
      throw error;
    }
  }
  return (frame) => {
    const first = guarded(run, frame);
    const outcome = !(first instanceof Thrown)
      ? first
      : guarded(() => {
          for (const handle of handlers) {
            const handled = handle(first, frame);
            if (handled) return handled.jump;
          }
          throw first;
        }, frame);
    const { result } = machine;
    const jump = last?.(frame);
    if (jump) return jump;
    if (outcome instanceof Thrown) throw outcome;
    machine.result = result;
    return outcome;
  };
}
