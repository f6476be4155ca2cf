import { least } from 'd3';
import type { Match } from './arguments';
import { calleesBeside, calleesIn, joined, matchesOf, RANKS } from './calls';
import { calleesOf } from './names';
import type { Scope, TypedExpression } from './scope';
import type { SourceRange } from './syntax';

/** An operator that a class has been given. */
export function overloaded(
  operator: string,
  operands: readonly TypedExpression[],
  scope: Scope,
  range?: SourceRange,
): TypedExpression | undefined {
  const types = operands.map(({ type }) => type);
  const [object, ...rest] = operands;
  const isOwn = types.some(
    (type) => type.kind === 'class' || (type.kind === 'integer' && type.isEnum),
  );
  if (
    !object ||
    (!scope.isCpp && operator !== '()') ||
    !(
      isOwn ||
      types.some((type) => type.kind === 'library' || (type.kind === 'pointer' && type.owns))
    )
  )
    return undefined;
  const [name, { line, type }] = [`operator${operator}`, object];
  const { routines = [], generics } = joined([
    calleesOf({ name, line }, types, scope),
    calleesBeside(name, types),
  ]);
  const free = joined([
    {
      routines: routines.filter(({ owner }) => !owner),
      generics: generics?.filter(({ space, declaration }) => !space.owner || declaration.isFriend),
    },
    scope.symbols.file.own(name),
  ]);
  const matches: Match[] = [
    ...(type.kind === 'class'
      ? matchesOf(calleesIn(type.space, name, scope), rest, scope, line, { object, range })
      : []),
    ...matchesOf(free, operands, scope, line, { range }),
  ];
  const best = least(matches, ({ cost }) => cost);
  const isBuiltIn = !types.some(({ kind }) => kind === 'class');
  return best && !(isBuiltIn && best.cost >= RANKS.converting) ? best.bind() : undefined;
}
