import type { ProgramLanguage } from '../events';
import { binary, stringOf, truncated, unary } from './arithmetic';
import { isCharacter, isCompiled, itemsOf, lengthOf, lookUp, numberOf, type Datum } from './data';

const MAX_ITEMS = 200;

/** Of a string or a list. A bound below zero counts from the end. */
export function sliceOf(whole: Datum | undefined, start?: Datum, end?: Datum): Datum | undefined {
  const [from, to] = [start, end].map((bound) =>
    bound === undefined ? bound : Number(numberOf(bound)),
  );
  if (typeof whole === 'string') return whole.slice(from, to);
  return (lengthOf(whole) ?? 0) > MAX_ITEMS ? undefined : itemsOf(whole)?.slice(from, to);
}

const OPERATORS: Readonly<Record<string, string>> = {
  add: '+',
  concat: '+',
  subtract: '-',
  multiply: '*',
  divide: '/',
  mod: '%',
  equals: '==',
};

/** What a library's function gives, for those that textbooks use. A method's object comes first. */
export function libraryResult(
  name: string,
  given: readonly Datum[],
  language: ProgramLanguage,
): Datum | undefined {
  const [a, b, c] = given;
  const integer = (whole: bigint | number | undefined): Datum | undefined =>
    whole === undefined ? whole : language === 'javascript' ? Number(whole) : BigInt(whole);
  const real = Number(numberOf(a));
  switch (name) {
    case 'max':
    case 'min':
      return (given.length === 1 ? itemsOf(a) : given)?.reduce<Datum | undefined>(
        (best, item, index) => {
          const isBetter = index === 0 || binary(name === 'max' ? '>' : '<', item, best, language);
          return isBetter === undefined ? undefined : isBetter ? item : best;
        },
        undefined,
      );
    case 'abs':
    case 'fabs':
      return real < 0 ? unary('-', a, language) : numberOf(a);
    case 'floor':
    case 'ceil':
    case 'trunc':
      return isCompiled(language) ? Math[name](real) : integer(truncated(Math[name](real)));
    case 'sqrt':
      return Math.sqrt(real);
    case 'pow':
      return c === undefined
        ? binary('**', language === 'python' ? a : real, b, language)
        : undefined;
    case 'int':
    case 'parseInt':
    case 'stoi':
      return b === undefined ? integer(truncated(a)) : undefined;
    case 'BigInt':
      return truncated(a);
    case 'float':
    case 'double':
    case 'Number':
      return typeof a === 'string' ? Number(a) : real;
    case 'str':
    case 'String':
    case 'toString':
    case 'to_string':
    case 'String.valueOf':
      return b === undefined ? stringOf(a, language) : undefined;
    case 'string':
      return isCharacter(b) ? binary('*', b.char, a, language) : stringOf(a, language);
    case 'valueOf':
      return numberOf(a);
    case 'char':
      return unary('(char)', a, language);
    case 'ord':
      return typeof a === 'string' ? integer(a.codePointAt(0)) : undefined;
    case 'chr':
      return String.fromCharCode(real);
    case 'upper':
    case 'toUpperCase':
      return typeof a === 'string' ? a.toUpperCase() : undefined;
    case 'lower':
    case 'toLowerCase':
      return typeof a === 'string' ? a.toLowerCase() : undefined;
    case 'repeat':
      return binary('*', a, truncated(b), language);
    case 'len':
    case 'length':
    case 'size':
    case 'strlen':
      return integer(lengthOf(a));
    case 'empty':
    case 'isEmpty':
      return binary('==', integer(lengthOf(a)), 0, language);
    case 'get':
    case 'at':
    case 'charAt':
      return lookUp(a, b, name === 'at' && language === 'javascript' ? 'python' : language);
    case 'has':
    case 'includes':
    case 'contains':
    case 'containsKey':
      return binary('in', b, a, language);
    case 'slice':
    case 'substring':
      return sliceOf(a, b, c);
    case 'substr':
      return sliceOf(a, b, c === undefined ? c : binary('+', b, c, language));
    default:
      return Object.hasOwn(OPERATORS, name)
        ? binary(OPERATORS[name] ?? '', a, b, language)
        : undefined;
  }
}
