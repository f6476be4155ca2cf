import { unsupported } from './errors';
import { contains } from './flow';
import type { Expression, FunctionDeclaration } from './syntax';
import { BOOL, UNSIGNED_LONG } from './types';

// A function template with `...` is written out for each number of arguments, and is then a plain one.

/** A copy of some syntax. `change` gives a part's replacement, which in a list may be several. */
function rewritten<S>(syntax: S, change: (part: Expression) => unknown): S {
  if (typeof syntax !== 'object' || syntax === null) return syntax;
  if (Array.isArray(syntax)) return syntax.flatMap((part) => rewritten(part, change)) as S;
  if ('kind' in syntax && /^(literal|checked|resolved)$/.test(`${syntax.kind}`)) return syntax;
  return (change(syntax as unknown as Expression) ??
    Object.fromEntries(
      Object.entries(syntax).map(([key, part]) => [key, rewritten(part, change)]),
    )) as S;
}

function writtenOut(declaration: FunctionDeclaration, count: number): FunctionDeclaration {
  const packs = [...(declaration.template ?? []), ...declaration.parameters]
    .filter(({ isPack }) => isPack)
    .map(({ name }) => name);
  const isPack = (part: object): boolean => 'name' in part && packs.includes(`${part.name}`);
  /** `rest` becomes `rest₁`, `rest₂` and so on. */
  const each = <S>(pattern: S): S[] =>
    Array.from({ length: count }, (_, index) => {
      const number = `${index + 1}`.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit)));
      const renamed = (part: Expression): unknown =>
        'name' in part && isPack(part) && part.kind !== 'member'
          ? {
              ...part,
              ...('type' in part && { type: rewritten(part.type, renamed) }),
              name: part.name + number,
              isPack: false,
            }
          : part.kind === 'spread' || part.kind === 'count' || part.kind === 'fold'
            ? expanded(part)
            : undefined;
      return rewritten(pattern, renamed);
    });

  function folded({ operator, left, right, line }: Expression & { kind: 'fold' }): Expression {
    const isFromLeft = contains(right, isPack);
    const sides = [left, right].flatMap((side) =>
      !side ? [] : contains(side, isPack) ? each(side) : side,
    );
    const join = (a: Expression, b: Expression): Expression => ({
      kind: 'binary',
      operator,
      left: a,
      right: b,
      line,
    });
    if (sides.length === 0)
      return { kind: 'literal', type: BOOL, value: Number(operator === '&&'), line };
    return isFromLeft ? sides.reduce(join) : sides.reduceRight((b, a) => join(a, b));
  }

  function expanded(part: Expression): unknown {
    if ('isPack' in part && part.isPack) return each(part);
    if (part.kind === 'spread') return each(part.pattern);
    if (part.kind === 'fold') return folded(part);
    if (part.kind === 'count')
      return { kind: 'literal', type: UNSIGNED_LONG, value: BigInt(count), line: part.line };
    // Such as `tuple<Rest...>`, where one type would silently stand for all.
    if (/^named?$/.test(part.kind) && isPack(part))
      unsupported('this use of a template’s …', part.line);
    return undefined;
  }
  return rewritten(declaration, expanded);
}

const known = new WeakMap<FunctionDeclaration, FunctionDeclaration[]>();

/** The declaration for a call with so many arguments. */
export function unpacked(declaration: FunctionDeclaration, given: number): FunctionDeclaration {
  const { parameters } = declaration;
  if (!parameters.at(-1)?.isPack) return declaration;
  const count = Math.max(0, given - parameters.length + 1);
  const all = known.get(declaration) ?? [];
  known.set(declaration, all);
  return (all[count] ??= { ...writtenOut(declaration, count), wasPacked: true });
}
