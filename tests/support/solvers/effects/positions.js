// A move changes one cell of an array that holds each disk's peg.
import { range } from 'd3';

export function positions({ style, syntax, defaults }) {
  const { pegType, pegArgument } = defaults;
  const cells = range(style.disks).map((disk) => ({ type: pegType, code: `where[${disk}]` }));
  const finalState = syntax.print(cells.flatMap((cell) => [' ', cell]).slice(1));
  return {
    globals: [syntax.array(pegType, 'where', Array(style.disks).fill(pegArgument(0)))],
    changedGlobals: [],
    move: ({ disk, to }) => [syntax.statement(`where[${disk}] = ${to}`)],
    run: (call) => [syntax.statement(call), ...(style.shown === 'final state' ? [finalState] : [])],
  };
}
