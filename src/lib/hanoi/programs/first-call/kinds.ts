import { escaped } from '$lib/hanoi/reading/text';
import { namePattern, type FunctionText, type Parameter } from './functions';

/** What a parameter holds. A `list` is of numbers. */
export type Kind = 'number' | 'letter' | 'text' | 'list' | 'nested' | 'memo';

const { raw } = String;

const TYPES: readonly (readonly [Kind, RegExp])[] = [
  ['number', /^((unsigned|long|short|int|size_t|float|double|Integer|Long) ?)+$/],
  ['letter', /^char$/],
  ['text', /^(str|string|String|char\*)$/],
  ['list', /^(int|long|long long|double|float)(\*|\[\])$/],
  ['list', /^(vector<(int|long|long long|double)>|(Array)?List<Integer>)$/],
  ['list', /^([lL]ist|Sequence)(\[(int|float)\])?$/],
];

const TEXT_MEMBERS =
  'charAt|charCodeAt|substr|substring|lower|upper|toLowerCase|toUpperCase|startswith|startsWith|' +
  'endswith|endsWith|strip|trim|replace|split';
const LIST_MEMBERS = 'append|extend|push|pop|shift|splice|filter|map|forEach|reduce|copy|sort';
const SEQUENCE_MEMBERS = 'length|slice|concat|at|index|indexOf|includes|count';
const MEMBERS = [TEXT_MEMBERS, LIST_MEMBERS, SEQUENCE_MEMBERS].join('|');

const TEXT_NAMES = /^(s|str|string|text|word|phrase|sentence|letters|chars)\d?$/i;
const LIST_NAMES = /^(arr|array|a?list|lst|items|nums|numbers|values|data|seq|xs)\d?$/i;

/** Whether some code has a pattern, in which `@` stands for the variable. */
export const uses = (code: string, name: string, pattern: string): boolean =>
  new RegExp(
    pattern.replaceAll('@', () => raw`(?<!\.)${namePattern(name)}`),
    'u',
  ).test(code);

export const kindOfType = (type: string): Kind | undefined =>
  TYPES.find(([, pattern]) => pattern.test(type))?.[0];

/** Whether it is a node, a table, a function or anything else that one short literal cannot give. */
function isStructure(code: string, name: string): boolean {
  const item = raw`@\[[^\[\]:]*\]`;
  return [
    raw`@\??\.(?!(${MEMBERS})\b)`,
    raw`${item}(\[|\??\.(?!(${TEXT_MEMBERS}|is[a-z]+)\b))`,
    raw`(\b(in|of) |len\()${item}`,
    raw`@\[\x22`,
    raw`@\(`,
    raw`@ (is|is not|[!=]==?) (None|null)\b`,
  ].some((pattern) => uses(code, name, pattern));
}

/** Undefined where no value can be guessed. */
export function kindOf({ name, type }: Parameter, { body }: FunctionText): Kind | undefined {
  const has = (pattern: string): boolean => uses(body, name, pattern);
  if (type) {
    const kind = kindOfType(type);
    // A pointer that is only followed is somewhere to put a result.
    return kind === 'list' && type.endsWith('*') && !has(raw`@\s*(\[|\+\s*\w)`) ? undefined : kind;
  }
  if (isStructure(body, name)) return undefined;
  if (/^(memo|cache)/i.test(name)) return has(raw`\bin @`) ? 'memo' : undefined;
  if (/isinstance\(.*\blist\b|type\(.*\blist\b|Array\.isArray/.test(body) && has(raw`\b(in|of) @`))
    return 'nested';

  const isSequence = has(raw`@\[|len\(@\)|\b(in|of) @|@\.(${MEMBERS})\b|\.\.\.@|\]\s*=\s*@`);
  if (has(raw`@\.(${LIST_MEMBERS})\b|@\[[^\]]*\]\s*=(?!=)|@\s*==\s*\[|@\s*\+\s*\[`)) return 'list';
  if (has(raw`@\.(${TEXT_MEMBERS})\b|@(\[[^\]]*\])?\s*([!=]==?|\+| in )\s*\x22`)) return 'text';
  if (!isSequence && has(raw`@\s*(-|/|%|<|>)`)) return 'number';
  if (TEXT_NAMES.test(name) || (isSequence && /palindrome|\bin\s*"/i.test(body))) return 'text';
  if (isSequence || LIST_NAMES.test(name)) return 'list';
  const isUnpacked = new RegExp(raw`,\s*\*?\w+\s*\}?\s*=\s*${escaped(name)}\b`).test(body);
  return isUnpacked ? undefined : 'number';
}
