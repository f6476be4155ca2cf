import { wordPattern } from '$lib/hanoi/diagnosis/lines';
import { SMALL } from '$lib/hanoi/size/smaller';
import { namesACount, roleNamed, speaksOfHanoi } from '../names';
import type { FunctionText, Parameter } from './functions';

/** The arguments that move a small tower, if the function looks like a solver. */
export function towerArguments(
  { parameters, body }: FunctionText,
  source: string,
): string[] | undefined {
  const count =
    parameters.find(({ name }) => namesACount(name)) ??
    (parameters.length === 3 && /\.pop\(/.test(body) ? undefined : parameters[0]);
  const others = parameters.filter((parameter) => parameter !== count);
  const names = others.map(({ name }) => name);
  const isPassedOn = ({ passed }: Parameter): boolean =>
    passed.every((value) => names.includes(value));
  const trades = others.some(({ name, passed }) => passed.some((value) => value !== name));
  const hasPegs = others.length === 3 && others.every(isPassedOn) && trades;
  if (!speaksOfHanoi(source) && !hasPegs) return undefined;

  const roles = names.map(roleNamed);
  const places = roles.map((role, index) =>
    role && new Set(roles).size === roles.length
      ? ['source', 'spare', 'target'].indexOf(role)
      : index,
  );
  const areLists = names.some((name) =>
    new RegExp(wordPattern(name).source + String.raw`\.(pop|append|push)\(`).test(body),
  );
  const pegOf = (place: number, type: string): string => {
    if (/^(string|char\*|String)$/.test(type)) return `"${'ABC'.charAt(place)}"`;
    if (/^(int|long|short)$/.test(type) && !/\b3\s*-/.test(body)) return `${place + 1}`;
    if (areLists) return place === 0 ? '[3, 2, 1]' : '[]';
    if (/\b6\s*-/.test(body)) return `${place + 1}`;
    return /\b3\s*-/.test(body) ? `${place}` : `'${'ABC'.charAt(place)}'`;
  };
  return parameters.map((parameter) =>
    parameter === count
      ? `${SMALL}`
      : pegOf(places[others.indexOf(parameter)] ?? 0, parameter.type),
  );
}
