import { SMALL } from '$lib/hanoi/size/smaller';
import { namePattern, type FunctionText, type Parameter } from './functions';
import { kindOf, uses, type Kind } from './kinds';

const { raw } = String;

const ITEMS = [5, 2, 8, 1];
const WORD = 'level';
const DIGITS = 1234;
const STROKE = 100;

const START = /^(lo|low|l|left|start|begin|first|from)(_?(index|idx))?$/i;
const END = /^(hi|high|h|r|right|end|stop|last|to)(_?(index|idx))?$/i;
const SIZE = /^(n|size|len|length)$/i;
const WANTED = /^(x|key|target|wanted|val|value|item|elem|element|num|c|ch|char|letter)$/i;
const SO_FAR = /^(acc\w*|result|res|total|sum|count|product|prefix|done|chosen|path|cur\w*)$/i;

const steps = ({ name, passed }: Parameter, sign: '+' | '-'): boolean =>
  passed.some((value) => value.replace(/\s/g, '') === `${name}${sign}1`);

/** Whether a range stops before its end. In doubt it does not, which reads nothing out of bounds. */
function isHalfOpen(start: Parameter | undefined, end: Parameter, code: string): boolean {
  if (!start || uses(code, end.name, raw`[\[(]\s*@\s*\]|(get|At)\(@\)`)) return false;
  const lo = namePattern(start.name);
  return (
    start.passed.some((value) => value !== start.name && end.passed.includes(value)) ||
    uses(code, end.name, raw`@\s*-\s*${lo}\s*(<=\s*1|<\s*2)\b|\[@\s*-\s*1\]`)
  );
}

/** A number that goes with a list or a text: a place in it, its size or one of its items. */
function numberBeside(
  kind: 'list' | 'text',
  parameter: Parameter,
  { parameters, body }: FunctionText,
  code: string,
): string | undefined {
  const { name, type } = parameter;
  const length = kind === 'list' ? ITEMS.length : WORD.length;
  const start = parameters.find((other) => START.test(other.name));
  const isIndex = uses(body, name, raw`\[\s*@\s*\]|(get|At)\(@\)`);
  if (parameter === start) return '0';
  if (END.test(name)) return `${isHalfOpen(start, parameter, code) ? length : length - 1}`;
  if (SO_FAR.test(name) || steps(parameter, '+')) return '0';
  if (SIZE.test(name) || (steps(parameter, '-') && uses(body, name, raw`\[@`)))
    return `${isIndex ? length - 1 : length}`;
  if (name === 'k') return '2';
  if (!WANTED.test(name) || isIndex) return undefined;
  return kind === 'text' && !type ? `"${WORD.charAt(1)}"` : `${ITEMS[0]}`;
}

/** Small enough to follow, and large enough that the function calls itself. */
function numberAlone(parameter: Parameter, own: FunctionText, code: string): string {
  const { parameters, body } = own;
  const { name, passed } = parameter;
  const has = (pattern: string, variable = name): boolean => uses(body, variable, pattern);
  const place = parameters.indexOf(parameter);
  if (has(raw`@\s*(%|//?)\s*10\b`)) return `${DIGITS}`;
  if (/\bturtle\b/.test(code) && has(raw`\b(forward|fd|circle)\(@`)) return `${STROKE}`;
  if (parameters.length === 1) return `${SMALL}`;
  if (SO_FAR.test(name)) return passed.some((value) => value.includes('*')) ? '1' : '0';
  if (START.test(name) || steps(parameter, '+')) return '1';
  const isEuclid = parameters.some((other) =>
    other.passed.some((value) => /^[^\d\s]+\s*%\s*[^\d\s]+$/.test(value)),
  );
  if (isEuclid && parameters.length === 2) return place === 0 ? '48' : '18';
  return place === 0 || END.test(name) || SIZE.test(name) ? `${SMALL}` : '2';
}

/** Undefined unless every one can be guessed. `code` is the whole program, masked. */
export function guessedArguments(own: FunctionText, code: string): string[] | undefined {
  const { definition, parameters, body } = own;
  const kinds = parameters.map((parameter) => kindOf(parameter, own));
  const sequence = kinds.find((kind) => kind === 'list' || kind === 'text');
  const isSearch = !/sort|max|min|sum/i.test(definition.name) && /\[m(id\w*)?\]\s*[<>]/.test(body);
  const items = isSearch ? ITEMS.toSorted((a, b) => a - b) : ITEMS;

  const valueOf = (parameter: Parameter, kind: Kind | undefined): string | undefined => {
    const { name, type, passed } = parameter;
    const grows = passed.some((value) => uses(value, name, raw`^@\s*\+\s*\D`));
    const isBuilt = !type.endsWith('*') && (grows || SO_FAR.test(name));
    switch (kind) {
      case 'list':
        if (isBuilt || uses(body, name, raw`@\.(append|push|push_back|add)\(`))
          return type.endsWith('[]') ? undefined : '[]';
        return `[${items.join(', ')}]`;
      case 'text':
        return isBuilt ? '""' : `"${WORD}"`;
      case 'number':
        if (sequence === 'text' && isBuilt && !type && !steps(parameter, '+')) return '""';
        return sequence
          ? numberBeside(sequence, parameter, own, code)
          : numberAlone(parameter, own, code);
      default:
        return (
          kind && { letter: `'${WORD.charAt(1)}'`, nested: '[5, [2, 8], 1]', memo: '{}' }[kind]
        );
    }
  };
  const values = parameters.map((parameter, index) => valueOf(parameter, kinds[index]));
  return values.every((value) => value !== undefined) ? values : undefined;
}
