import { unsupported } from './mistake';
import type { Binding, Typed } from './scope';
import type { Cells } from './values';

// C leaves open the order in which operands are worked out. For the most part gcc goes from the
// left, and through arguments from the right, but when it reads a plain variable is hard to foretell.

/** Refuses to go on if `run` changes a variable that the same expression has read already. */
export function leavingAlone<R>(
  read: readonly Typed[],
  run: (frame: Cells) => R,
): (frame: Cells) => R {
  return read.reduce((inner, { variable }) => (variable ? guarded(variable, inner) : inner), run);
}

function guarded<R>(
  { name, cells, index }: Binding,
  run: (frame: Cells) => R,
): (frame: Cells) => R {
  return (frame) => {
    const before = (cells ?? frame)[index];
    const result = run(frame);
    return Object.is(before, (cells ?? frame)[index])
      ? result
      : unsupported(`reading and changing “${name}” in one expression, in no fixed order`);
  };
}
