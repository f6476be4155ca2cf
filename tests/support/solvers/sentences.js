// A sentence is a list of parts: plain texts, and values as `{ type, code }`.
import { PEGS } from './pegs.js';

export const isValue = (part) => typeof part !== 'string';

export const integer = (code) => ({ type: 'int', code });

export const bracketed = (code) => (/ [-+*] /.test(code) ? `(${code})` : code);

/** Joins neighbouring texts, and leaves out empty ones. */
export function tidied(parts) {
  const tidy = [];
  for (const part of parts.filter(Boolean)) {
    if (tidy.length && !isValue(part) && !isValue(tidy.at(-1))) tidy.push(tidy.pop() + part);
    else tidy.push(part);
  }
  return tidy;
}

export const filled = (phrase, values) =>
  tidied(phrase.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? values[piece] : piece)));

/** The sentence for a move, and the statements that must come `before` it. */
export function moveSentence({ wording, disk, from, to, spare }, style, syntax) {
  const { type, letters } = PEGS[style.pegs];
  const peg = (code) => {
    if (style.reach === 'passed' && style.storage) return { type: 'string', code: `${code}.name` };
    return letters ? { type: 'char', code: syntax.letter(code) } : { type, code };
  };
  return {
    before: wording.includes('{step}') ? [syntax.statement('step += 1')] : [],
    parts: filled(wording, {
      step: integer('step'),
      disk: /^\d+$/.test(disk) ? disk : integer(disk),
      from: peg(from),
      to: peg(to),
      spare: peg(spare),
    }),
  };
}

export function printMove(move, style, syntax) {
  const { before, parts } = moveSentence(move, style, syntax);
  return [...before, syntax.print(parts)];
}
