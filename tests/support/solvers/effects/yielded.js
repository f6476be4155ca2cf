// The solver is a generator of moves.
import { containerOf } from './items.js';

export function yielded(context) {
  const { syntax } = context;
  const container = containerOf(context);
  return {
    returnType: 'generator',
    move(move) {
      const { before, item } = container.itemOf(move);
      return [...before, syntax.statement(`yield ${item}`)];
    },
    call: (call) => [syntax.yieldAll(call)],
    run: (call) =>
      container.show(context.style.shown === 'whole list' ? container.from(call) : call),
    count: (call) => container.length(container.from(call)),
  };
}
