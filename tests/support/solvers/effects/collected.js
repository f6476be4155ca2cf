// Every call adds its moves to one list or text, which is printed at the end.
import { containerOf } from './items.js';

export function collected(context) {
  const { style, syntax, defaults } = context;
  const container = containerOf(context);
  const { type, parameterType = type, empty, declarations } = container;
  const common = {
    move: container.addMove,
    run: (call) => [syntax.statement(call), ...container.show('moves')],
    reset: [container.clear('moves')],
  };
  if (style.reach === 'passed') {
    return {
      ...common,
      globals: declarations,
      extraParameters: [{ type: parameterType, name: 'moves' }],
      setUp: [syntax.declare(type, 'moves', empty)],
    };
  }
  return {
    ...common,
    globals: [...declarations, container.global ?? syntax.global(type, 'moves', empty)],
    changedGlobals: [...defaults.changedGlobals, ...(style.items === 'text' ? ['moves'] : [])],
  };
}
