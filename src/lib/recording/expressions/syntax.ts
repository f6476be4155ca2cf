import type { ProgramLanguage } from '../events';
import type { Range } from './lexemes';

/** An expression of any of the languages. */
export type Syntax = Range &
  (
    | { readonly kind: 'number' | 'string' | 'name'; readonly text: string }
    | { readonly kind: 'group'; readonly inner: Syntax }
    /** A cast is one too, with an operator such as `(double)`. */
    | { readonly kind: 'unary'; readonly operator: string; readonly operand: Syntax }
    | {
        readonly kind: 'binary' | 'assignment';
        readonly operator: string;
        readonly left: Syntax;
        readonly right: Syntax;
      }
    | { readonly kind: 'ternary'; readonly test: Syntax; readonly yes: Syntax; readonly no: Syntax }
    | {
        readonly kind: 'call';
        readonly name: string;
        /** What stands before the dot. */
        readonly object: Syntax | undefined;
        readonly items: readonly Syntax[];
      }
    | { readonly kind: 'member'; readonly object: Syntax; readonly name: string }
    | { readonly kind: 'index'; readonly object: Syntax; readonly index: Syntax }
    | {
        readonly kind: 'slice';
        readonly object: Syntax;
        readonly bounds: readonly (Syntax | undefined)[];
      }
    | { readonly kind: 'list' | 'tuple' | 'template'; readonly items: readonly Syntax[] }
  );

export type CallSyntax = Syntax & { readonly kind: 'call' };

export function childrenOf(node: Syntax): readonly Syntax[] {
  switch (node.kind) {
    case 'group':
      return [node.inner];
    case 'unary':
      return [node.operand];
    case 'binary':
    case 'assignment':
      return [node.left, node.right];
    case 'ternary':
      return [node.test, node.yes, node.no];
    case 'call':
      return node.object ? [node.object, ...node.items] : node.items;
    case 'member':
      return [node.object];
    case 'index':
      return [node.object, node.index];
    case 'slice':
      return [node.object, ...node.bounds.flatMap((bound) => bound ?? [])];
    default:
      return 'items' in node ? node.items : [];
  }
}

export const nodesIn = (node: Syntax): Syntax[] => [node, ...childrenOf(node).flatMap(nodesIn)];

export const ungrouped = (node: Syntax): Syntax =>
  node.kind === 'group' ? ungrouped(node.inner) : node;

/** The container and the key of `memo[n]` or `memo.get(n)`. */
export function lookupIn(node: Syntax): readonly [Syntax, Syntax] | undefined {
  if (node.kind === 'index') return [node.object, node.index];
  if (node.kind !== 'call' || !/^(get|at)$/.test(node.name)) return undefined;
  return node.object && node.items[0] && [node.object, node.items[0]];
}

const levels = (...rows: string[]): ReadonlyMap<string, number> =>
  new Map(rows.flatMap((row, level) => row.split(',').map((sign) => [sign, level + 1] as const)));

const PYTHON = levels(
  ...['or', 'and', 'not', '<,<=,>,>=,==,!=,in,not in,is,is not', '|', '^', '&', '<<,>>'],
  ...['+,-', '*,/,//,%', 'unary', '**'],
);
const BRACED = levels(
  ...['||,??,or', '&&,and', '|', '^', '&', '==,!=,===,!==', '<,<=,>,>=,in', '<<,>>,>>>'],
  ...['+,-', '*,/,%', 'unary,not', '**'],
);

/** How tightly an operator binds, from 1. It is 0 for what is no operator. */
export const precedenceOf = (operator: string, language: ProgramLanguage): number =>
  (language === 'python' ? PYTHON : BRACED).get(operator) ?? 0;

export const isComparison = (operator: string): boolean => /^([<>]=?|[=!]==?)$/.test(operator);
export const isAnd = (operator: string): boolean => operator === 'and' || operator === '&&';
export const isOr = (operator: string): boolean => operator === 'or' || operator === '||';
