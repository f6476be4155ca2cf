import { combined, type Code } from './code';
import { unsupported } from './errors';
import type { Binding } from './routine';
import type { TypedExpression } from './scope';

// C leaves open the order in which operands are worked out. For the most part gcc goes from the
// left, and through arguments from the right, but when it reads a plain variable is hard to foretell.

/** Refuses to go on if `run` changes a variable that the same expression has read already. */
export function refusingChangesTo<R>(read: readonly TypedExpression[], run: Code<R>): Code<R> {
  return read.reduce((inner, { variable }) => (variable ? guarded(variable, inner) : inner), run);
}

function guarded<R>({ name, cells, index }: Binding, run: Code<R>): Code<R> {
  const current: Code<unknown> = (frame) => (cells ?? frame)[index];
  return combined(current, run, (before, result, frame) =>
    Object.is(before, current(frame))
      ? result
      : unsupported(`reading and changing “${name}” in one expression, in no fixed order`),
  );
}
