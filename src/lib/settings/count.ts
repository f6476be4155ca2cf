const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Far above any run's length, and low enough that no power takes time to work out. */
const MAX_LENGTH = 100;
const MAX_EXPONENT = 200n;

/** Digits, bare or in threes. One dot alone could be a decimal point, so dots need two groups. */
const DIGITS = String.raw`\d+|\d{1,3}(?:[,_'\u2019 ]\d{3})+|\d{1,3}(?:\.\d{3}){2,}`;
const COUNT = new RegExp(
  String.raw`^\+?(${DIGITS})(?: ?(\^|\*\*|e) ?(\d+)(?: ?([-+]) ?(\d+))?)?$`,
  'i',
);

/** A whole number as people write it: `1,000,000`, `1 000 000`, `2^63`, `2⁶⁴ − 1`, `1e6`. */
export function readCount(text: string): bigint | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const plain = text
    .replace(new RegExp(`[${SUPERSCRIPTS}]+`), '^$&')
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/\s+/g, ' ')
    .trim();
  const [, digits, operator, exponent = '1', sign, offset = '0'] = COUNT.exec(plain) ?? [];
  if (digits === undefined || BigInt(exponent) > MAX_EXPONENT) return undefined;

  const base = BigInt(digits.replace(/\D/g, ''));
  const power =
    operator?.toLowerCase() === 'e' ? base * 10n ** BigInt(exponent) : base ** BigInt(exponent);
  const count = sign === '-' ? power - BigInt(offset) : power + BigInt(offset);
  return count >= 0n ? count : undefined;
}
