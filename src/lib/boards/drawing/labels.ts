import type { Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { Recursion } from '$lib/recording/recursion';
import type { Value } from '$lib/recording/values';

/** NaN for anything else. */
function numberIn(value: Value | undefined): number {
  if (typeof value === 'number') return value;
  return typeof value === 'object' && value && 'number' in value ? Number(value.number) : NaN;
}

const isTurtle = (value: Value): boolean =>
  typeof value === 'object' && !!value && 'word' in value && /^<(Turtle|Screen)>$/.test(value.word);

export const rounded = (number: number): number =>
  Math.abs(number) >= 10 ? Math.round(number) : Number(number.toPrecision(2));

/**
 * The parameters that tell a call from its parent, and the one that does so best. An order says it
 * all, as lengths and places follow from it. A sign that flips, as in Hilbert's curve, goes with it.
 */
function tellingIn({
  definition,
  descents,
  roles,
}: Recursion): { all: string[]; best: string } | undefined {
  type Test = (child: number, parent: number) => boolean;
  const pairs = descents.map(([child, parent]) => {
    // Of two functions that call each other, each counts the same order down.
    const isPartner = child.caller && roles.recursive.includes(child.caller.definition);
    return [child, (isPartner && child.caller) || parent] as const;
  });
  const where = (test: Test): string[] =>
    definition.parameters
      .map(({ name }) => name)
      .filter((name) => {
        const numbers = pairs.map(
          ([child, parent]) =>
            [numberIn(child.argument(name)), numberIn(parent.argument(name))] as const,
        );
        return (
          numbers.every((pair) => test(...pair)) &&
          numbers.some(([child, parent]) => child !== parent)
        );
      });
  const orders = [-1, 1].flatMap((step) =>
    where((child, parent) => Number.isInteger(child) && child === parent + step),
  );
  const [best] = [
    ...orders,
    ...where((child, parent) => child < parent && parent > 0),
    ...where((child, parent) => child > parent && parent > 0),
  ];
  if (best !== undefined) {
    const signs = where((child, parent) => Math.abs(child) === Math.abs(parent));
    const all = definition.parameters.map(({ name }) => name);
    return { all: all.filter((name) => name === best || signs.includes(name)), best };
  }
  const all = where((child, parent) => Number.isFinite(child + parent));
  return all[0] === undefined ? undefined : { all, best: all[0] };
}

/** Gives labels such as `(order 2)`, with no turtle in them and no long fractions. */
export function labellerFor(
  recursion: Recursion | undefined,
): (call: RecordedCall) => string[] | undefined {
  const telling = new Map<Definition, ReturnType<typeof tellingIn>>();
  return (call) => {
    const { definition } = call;
    const recurses = recursion?.roles.recursive.includes(definition);
    if (recursion && recurses && !telling.has(definition)) {
      const { recording, roles } = recursion;
      const isMain = definition === recursion.definition;
      telling.set(
        definition,
        tellingIn(isMain ? recursion : new Recursion(recording, roles, definition)),
      );
    }
    const told = telling.get(definition);
    const values =
      told?.all.map((name) => call.argument(name)) ??
      call.values.filter((value) => !isTurtle(value));
    const numbers = values.map(numberIn);
    if (!call.name || !numbers.every(Number.isFinite)) return undefined;
    // Where a number is left out, the others are named, so that the label is not taken for the whole call.
    const isPartial =
      call.values.filter((value) => Number.isFinite(numberIn(value))).length > numbers.length;
    const label = `(${numbers.map((number, index) => `${isPartial ? `${told?.all[index]} ` : ''}${rounded(number)}`).join(', ')})`;
    return told ? [label, `${rounded(numberIn(call.argument(told.best)))}`] : [label];
  };
}
