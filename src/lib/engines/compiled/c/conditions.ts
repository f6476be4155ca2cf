import { unsupported } from '../core/errors';

/** From the loosest to the tightest. */
const OPERATORS: readonly Readonly<Record<string, (a: number, b: number) => number | boolean>>[] = [
  { '||': (a, b) => !!(a || b) },
  { '&&': (a, b) => !!(a && b) },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '%': (a, b) => a % b },
];

/** Works out an `#if` whose macros have been expanded. A name that is left counts as 0. */
export function conditionHolds(words: string[], line: number): boolean {
  const refuse = (): never => unsupported('#if with this condition', line);
  function operand(): number {
    const word = words.shift() ?? '';
    if (word === '!') return Number(!operand());
    if (word === '(') {
      const inner = value(0);
      return words.shift() === ')' ? inner : refuse();
    }
    if (/^(0|[1-9]\d*)L*$/i.test(word)) return parseInt(word);
    // The library's own constants, such as INT_MAX, are no macros here.
    return /^[a-z_]\w*$/i.test(word) && !/_(MAX|MIN|BIT)$/.test(word)
      ? Number(word === 'true')
      : refuse();
  }
  function value(level: number): number {
    const operators = OPERATORS[level];
    if (!operators) return operand();
    let result = value(level + 1);
    while (Object.hasOwn(operators, words[0] ?? ''))
      result = Number(operators[words.shift() ?? '']?.(result, value(level + 1)));
    return result;
  }
  const result = value(0);
  return words.length > 0 ? refuse() : result !== 0;
}
