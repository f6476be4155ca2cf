import type { Token } from './preprocess';

// What can be told from a program's tokens, before it has been parsed.

export const made = (line: number, ...words: string[]): Token[] =>
  words.map((text) => ({ text, line }));

export function closing(tokens: readonly Token[], open: number): number {
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    const { text } = tokens[at] as Token;
    depth += Number('([{'.includes(text)) - Number(')]}'.includes(text));
    if (depth === 0) return at;
  }
  return tokens.length;
}

/** The first token from here that a pattern matches, outside any brackets that open on the way. */
export function nextOf(tokens: readonly Token[], from: number, pattern: RegExp): number {
  let at = from;
  while (at < tokens.length && !pattern.test(tokens[at]?.text ?? ''))
    at = (/^[([{]$/.test(tokens[at]?.text ?? '') ? closing(tokens, at) : at) + 1;
  return at;
}

export function typeNamesIn(tokens: readonly Token[]): Set<string> {
  const names = new Set<string>();
  tokens.forEach(({ text }, at) => {
    if (
      /^(struct|class|union|enum|typename)$/.test(text) ||
      (text === 'using' && tokens[at + 2]?.text === '=')
    )
      names.add(tokens[tokens[at + 1]?.text === '...' ? at + 2 : at + 1]?.text ?? '');
    if (text !== 'typedef') return;
    for (let next = at + 1; next < tokens.length && tokens[next]?.text !== ';'; next++) {
      if (/^[[{]$/.test(tokens[next]?.text ?? '')) next = closing(tokens, next);
      else if (
        /^[,;[]$/.test(tokens[next + 1]?.text ?? '') ||
        (tokens[next + 1]?.text === ')' &&
          tokens[next - 2]?.text === '(' &&
          tokens[next - 1]?.text === '*') ||
        (tokens[next + 1]?.text === '(' && tokens[next + 2]?.text !== '*')
      )
        names.add(tokens[next]?.text ?? '');
    }
  });
  return names;
}

/** Where the `>` that closes a template's arguments is, or -1 if this `<` cannot open any. */
export function closingAngle(tokens: readonly Token[], open: number): number {
  for (let at = open, depth = 0; at < tokens.length; at++) {
    const { text } = tokens[at] as Token;
    if (text === '(' || text === '[') at = closing(tokens, at);
    else if (
      /^([;{})\]?]|\|\|)$/.test(text) ||
      (text === '&&' && !/^[>,]/.test(tokens[at + 1]?.text ?? ''))
    )
      break;
    depth += text === '<' ? 1 : /^>+$/.test(text) ? -text.length : 0;
    if (depth <= 0) return at;
  }
  return -1;
}

export function templateNamesIn(tokens: readonly Token[]): Set<string> {
  const names = new Set<string>();
  tokens.forEach(({ text }, at) => {
    if (text !== 'template' || tokens[at + 1]?.text !== '<') return;
    for (let next = closingAngle(tokens, at + 1) + 1; next > 0 && next < tokens.length; next++) {
      const { text: word } = tokens[next] as Token;
      if (word === '<' && tokens[next - 1]?.text !== 'operator')
        next = Math.max(next, closingAngle(tokens, next));
      else if (/^([({;:=]|final)$/.test(word)) return void names.add(tokens[next - 1]?.text ?? '');
    }
  });
  return names;
}
