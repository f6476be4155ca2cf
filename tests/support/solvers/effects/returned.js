// Each call returns its moves.
import { containerOf } from './items.js';

export function returned(context) {
  const { style, syntax } = context;
  const container = containerOf(context);
  const declare = (value) => syntax.declare(container.type, 'moves', value);
  const give = (value) => syntax.statement(`return ${value}`);
  const operandOf = ({ call, move, mark }) =>
    mark(call ?? container.single(container.itemOf(move).item));

  /** As in `return solve(…) + [move] + solve(…)`. */
  function expression(steps) {
    const operands = steps.filter(({ type }) => type !== 'return').map(operandOf);
    if (operands.length) return [give(container.joined(operands))];
    return [give(container.empty)];
  }

  /** As in `moves = solve(…)`, to which the other steps are added. */
  function extended(steps) {
    if (steps.every(({ type }) => type !== 'call')) return expression(steps);
    const [first, ...others] = steps;
    const rest = [...others.flatMap(({ lines }) => lines), give('moves')];
    if (first.isReturned) return [...first.lines, declare(container.empty), ...rest];
    if (first.isDropped || !first.call) return [declare(container.empty), ...first.lines, ...rest];
    return [...first.lines.slice(0, -1), first.mark(declare(first.call)), ...rest];
  }

  const shape = {
    accumulated: { opening: [declare(container.empty)], closing: [give('moves')] },
    expression: { block: expression },
    extended: { block: extended },
  }[style.joining];
  return {
    ...shape,
    globals: container.declarations,
    returnType: container.type,
    move: container.addMove,
    call: (call) => [container.addAll('moves', call)],
    exit: [give('moves')],
    run: container.show,
    count: container.length,
  };
}
