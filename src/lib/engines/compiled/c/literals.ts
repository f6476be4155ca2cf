import { unsupported, wrong } from '../core/errors';
import type { ExpressionForm } from '../core/syntax';
import { CHAR, DOUBLE, FLOAT, INT, LONG, UNSIGNED, UNSIGNED_LONG } from '../core/types';
import { bytesOfText, cellsOfBytes } from '../core/values';
import { unescaped } from '../lowering';

/** A whole number has the first type that its form allows and its value fits. */
export function numberLiteral(written: string, line: number): ExpressionForm {
  const text = written.replaceAll("'", '').toLowerCase();
  const [, digits, suffix = ''] = /^(0x[\da-f]+|0b[01]+|\d+)([ul]*)$/.exec(text) ?? [];
  if (digits === undefined) {
    const value = Number(text.replace(/[fl]$/, ''));
    if (Number.isNaN(value)) unsupported(`the number ${written}`, line);
    return text.endsWith('f')
      ? { kind: 'literal', type: FLOAT, value: Math.fround(value) }
      : { kind: 'literal', type: DOUBLE, value };
  }
  if (/^0\d*[89]/.test(digits))
    wrong(`${written} begins with 0, so it is octal, and may have no 8 or 9.`, line);
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  const type = [INT, UNSIGNED, LONG, UNSIGNED_LONG].find(({ bits, signed }) => {
    const allowed =
      (signed ? !suffix.includes('u') : suffix.includes('u') || digits.startsWith('0')) &&
      (bits === 64 || !suffix.includes('l'));
    return allowed && value < 2n ** BigInt(bits - Number(signed));
  });
  return type
    ? { kind: 'literal', type, value: type.bits === 64 ? value : Number(value) }
    : unsupported(`a number as large as ${written}`, line);
}

function bytesIn(quoted: string, line: number): string {
  if (!/^["']/.test(quoted)) unsupported(`the literal ${quoted.slice(0, 20)}`, line);
  return unescaped(bytesOfText(quoted.slice(1, -1)), bytesOfText);
}

export function textLiteral(pieces: readonly string[], line: number): ExpressionForm {
  const value = cellsOfBytes(`${pieces.map((piece) => bytesIn(piece, line)).join('')}\0`);
  value.fixed = true;
  return { kind: 'literal', type: { kind: 'array', of: CHAR, length: value.length }, value };
}

/** In C a character constant is an int. */
export function characterLiteral(quoted: string, isCpp: boolean, line: number): ExpressionForm {
  const [value = 0, ...more] = cellsOfBytes(bytesIn(quoted, line));
  if (more.length > 0) wrong(`${quoted} is more than one char. Text goes in double quotes.`, line);
  return { kind: 'literal', type: isCpp ? CHAR : INT, value };
}
