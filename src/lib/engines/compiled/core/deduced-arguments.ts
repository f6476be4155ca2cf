import { own } from './library';
import type { Scope } from './scope';
import {
  CONSTRUCTOR,
  resolved,
  type ClassDeclaration,
  type Expression,
  type TypeName,
} from './syntax';
import { deduce, undeduced } from './templates';
import { decayed, isLibrary, parametersOf, same, targetOf, type Type } from './types';

/** Those that the first constructor which fits the values gives. */
function fromConstructors(
  { template = [], members = [] }: ClassDeclaration,
  types: readonly Type[],
  scope: Scope,
): readonly Type[] {
  for (const member of members) {
    if (member.kind !== 'function' || member.name !== CONSTRUCTOR) continue;
    const found = undeduced(template);
    const fits = types.every((type, index) => {
      const pattern = member.parameters[index]?.type;
      return pattern && deduce(pattern, type, found, scope);
    });
    const deduced = [...found.values()].filter((type) => type !== undefined);
    if (fits && deduced.length === template.length) return deduced;
  }
  return [];
}

function fromLibrary(name: string, types: readonly Type[], isList: boolean): readonly Type[] {
  const [first, second] = types;
  if (!first || types.some(({ kind }) => kind === 'braces')) return [];
  if (!second && isLibrary(first, name)) return parametersOf(first);
  if (/^(pair|tuple|optional)$/.test(name)) return types;
  if (!/^(vector|deque|list|array|(unordered_|multi)?set)$/.test(name)) return [];
  if (isList)
    return name === 'array' ? [first, { kind: 'constant', name: `${types.length}` }] : [first];
  const item = second && (same(first, second) ? targetOf(first) : undefined);
  return second ? [item ?? second] : [];
}

/** `pair p(1, 'a')`: a template's name, with the arguments that its first values give it. */
export function withDeducedArguments(
  name: TypeName,
  { value, values }: { readonly value?: Expression; readonly values?: readonly Expression[] },
  scope: Scope,
): TypeName {
  if (!scope.isCpp || name.kind !== 'named' || name.parameters) return name;
  const { type, template } = scope.entryOf(name, 'type', 'template') ?? {};
  const isTemplate = template ?? own(scope.symbols.library.tables.types, name.name)?.parameters;
  if (type || !isTemplate) return name;
  const given = value?.kind === 'braces' ? value.items : value ? [value] : (values ?? []);
  const types = given.map((each) => decayed(scope.check(each).type));
  const [only] = types;
  const found = !template
    ? fromLibrary(name.name, types, value?.kind === 'braces')
    : types.length === 1 && only?.kind === 'class' && only.template === template
      ? only.parameters
      : template.declaration.kind === 'class'
        ? fromConstructors(template.declaration, types, scope)
        : [];
  return found.length > 0 ? { ...name, parameters: found.map(resolved) } : name;
}
