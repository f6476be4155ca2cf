/** An author lists them with `|` between, and writes `\|` for the sign itself. */
export const answersIn = (list: string): string[] =>
  list
    .split(/(?<!\\)\|/)
    .map((answer) => answer.replaceAll('\\|', '|').trim())
    .filter(Boolean);

/** Without what people type differently: letter case, spaces, kinds of quotes, and a closing full stop. */
function plain(text: string): string {
  const folded = text
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+/g, '^$&')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[“”‘’']/g, '"')
    .replace(/[−–]/g, '-')
    .trim()
    .replace(/(?<=[^.])[.。]$/, '');
  // A space between two words or numbers matters, as in `1 2` against `12`.
  return folded.replace(/\s+/g, ' ').replace(/ ?([^\p{L}\p{N} ]) ?/gu, '$1');
}

/** `1,000`, `+1000` and `1000.0` are all `1000`. */
const asNumber = (text: string): string =>
  /^[+-]?(\d+|\d{1,3}(,\d{3})+)?(\.\d+)?$/.test(text)
    ? text
        .replace(/^\+|,/g, '')
        .replace(/(\.\d*?)0+$/, '$1')
        .replace(/\.$/, '')
        .replace(/(?<!\d)\./, '0.')
    : text;

export const isAnswer = (typed: string, answers: readonly string[]): boolean =>
  answers.some((answer) => asNumber(plain(answer)) === asNumber(plain(typed)));
