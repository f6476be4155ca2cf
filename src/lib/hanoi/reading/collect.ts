import { settleColumns, type Column } from './columns';
import { templateOf, type Pattern } from './pattern';
import { PegNames } from './peg-names';
import type { Doubt, ReadMove, Reading } from './read';
import type { Stretch } from './scan';
import { Numbers, shown } from './text';
import { oddColumn, withOddColumn } from './triples';

export interface Collected extends Pick<Reading, 'pegs' | 'shapes'> {
  readonly moves: ReadMove[];
  readonly restarts: ReadonlySet<number>;
}

export type Doubted = Doubt & { readonly at: Stretch | undefined };

interface Use {
  readonly pattern: Pattern;
  readonly example: string;
  count: number;
}

function shapesOf(uses: Iterable<Use>, fields: ReadonlyMap<string, string>): Reading['shapes'] {
  const shapes = new Map<string, Reading['shapes'][number]>();
  for (const { pattern, example, count } of uses) {
    const template = templateOf(pattern, fields);
    const shape = shapes.get(template) ?? { template, example, count: 0 };
    shape.count += count;
    shapes.set(template, shape);
  }
  return [...shapes.values()].sort((a, b) => b.count - a.count);
}

/** Fills each line's numbers into its shape. */
export function collect(
  text: string,
  stretches: readonly Stretch[],
  given?: readonly string[],
): Collected | Doubted {
  const numbers = new Numbers(text);
  const triple = stretches.find(({ shape }) => shape.moves[0]?.third);
  const odd = triple ? oddColumn(stretches, numbers, given) : 0;
  if (odd === undefined) return { reason: 'numbers', at: triple };

  const names = new PegNames(given);
  const uses = new Map<Pattern, Use>();
  const columns = new Map<string, Column>();
  const moves: ReadMove[] = [];

  function firstUse(found: Pattern): Use {
    const pattern = found.third ? withOddColumn(found, odd ?? 0) : found;
    const [first = pattern.from] = pattern.tokens;
    const start = numbers.offsetOf({ end: first.start, numbersBefore: first.index });
    const use = { pattern, example: shown(text.slice(start, numbers.offsetOf(pattern))), count: 0 };
    uses.set(found, use);
    return use;
  }

  for (const stretch of stretches) {
    const { values } = numbers.load(stretch.start, stretch.stop);
    for (const found of stretch.shape.moves) {
      const use = uses.get(found) ?? firstUse(found);
      const { pattern } = use;
      use.count++;
      const from = names.pegOf(pattern.from, values);
      const to = names.pegOf(pattern.to, values);
      if (typeof from === 'string' || typeof to === 'string') {
        const name = String(typeof from === 'string' ? from : to);
        return { reason: 'extra-peg', name, pegs: names.inOrder(), at: stretch };
      }
      // A spare may be the only mention of the third peg.
      if (pattern.spare) names.pegOf(pattern.spare, values);
      for (const { key, token } of pattern.loose) {
        let column = columns.get(key);
        if (!column) columns.set(key, (column = { values: [], moves: [] }));
        column.values.push(values[token.index] ?? 0);
        column.moves.push(moves.length);
      }
      const disk = pattern.disk && values[pattern.disk.index];
      moves.push({ disk, from, to, line: stretch.line, end: numbers.offsetOf(pattern) });
    }
  }

  const { fields, restarts, unclear } = settleColumns(columns, moves);
  if (unclear !== undefined) {
    return { reason: 'numbers', at: stretches.find(({ line }) => line === moves[unclear]?.line) };
  }
  const pegs = names.inOrder();
  const places = names.names.map((name) => pegs.indexOf(name));
  for (const move of moves) {
    move.from = places[move.from] ?? 0;
    move.to = places[move.to] ?? 0;
  }
  return { pegs, moves, restarts, shapes: shapesOf(uses.values(), fields) };
}
