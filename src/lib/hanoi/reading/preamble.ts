import { has, isLink, isPeg, type Token } from './tokens';

export interface Opening {
  /** What follows any prompt or title. */
  readonly rest: Token[];
  /** What was cut off. */
  readonly head: Token[];
}

/** The letters of "y/n" are no pegs. */
const isYesOrNo = (place: number, tokens: readonly Token[]): boolean =>
  tokens[place + 1]?.text === '/' &&
  tokens[place + 2]?.text === 'n' &&
  /^[ysoj]$/.test(tokens[place]?.text ?? '');

const isPrompt = (token: Token, place: number, tokens: readonly Token[]): boolean =>
  token.kind === 'prompt' ||
  isYesOrNo(place, tokens) ||
  (/^(?:number|no|número|numero|nombre)$/.test(token.text) &&
    /^(?:of|de)$/.test(tokens[place + 1]?.text ?? ''));

/** The n of "n = 3". */
const isSize = (token: Token, place: number, tokens: readonly Token[]): boolean =>
  token.text === 'n' && /^[=:?]$/.test(tokens[place + 1]?.text ?? '');

const isTitle = (token: Token, place: number, tokens: readonly Token[]): boolean =>
  /^(?:disks|heading|listing|total)$/.test(token.kind) || isSize(token, place, tokens);

const isColon = ({ text }: Token): boolean => text === ':' || text === '?';

/** Where a prompt stops. With no input echoed, the first move is printed right after it. */
function promptEnd(tokens: readonly Token[], start: number): number {
  const later = (test: (token: Token, place: number) => boolean): number =>
    tokens.findIndex((token, place) => place > start && test(token, place));
  const colon = later(
    (token, place) =>
      isColon(token) ||
      (token.text === '>' && !isPeg(tokens[place - 1] ?? token)) ||
      token.text === '=',
  );
  const verb = later(({ kind }, place) => kind === 'verb' && tokens[place - 1]?.text !== 'to');
  if (colon >= 0 && (verb < 0 || colon < verb || colon === tokens.length - 1)) return colon + 1;
  if (verb >= 0) return verb;
  const link = later(isLink);
  const words = tokens.slice(0, link < 0 ? undefined : link);
  const last = words.findLastIndex(
    ({ kind, text }) => /^(?:prompt|disks|word)$/.test(kind) || text === 'n',
  );
  return Math.max(last, start) + 1;
}

/** Cuts off prompts, and titles that end in a colon. */
export function opening(tokens: readonly Token[]): Opening {
  let rest = [...tokens];
  for (;;) {
    const start = rest.findIndex((...at) => isPrompt(...at) || isTitle(...at));
    const token = rest[start];
    const ahead = rest.slice(0, start);
    const titleOnly = rest.at(-1)?.text === ':' && !ahead.some(({ label }) => label === 'disk');
    // After a move, these words are a remark on it.
    if (!token || (!titleOnly && (ahead.some(isLink) || ahead.filter(isPeg).length > 3))) break;
    const end = isPrompt(token, start, rest)
      ? promptEnd(rest, start)
      : rest.findIndex((later, place) => place > start && isColon(later)) + 1;
    if (end === 0) break;
    rest = rest.slice(end);
  }
  return { rest, head: tokens.slice(0, tokens.length - rest.length) };
}

/** Whether a line with one source and one target speaks of a whole tower, and not of one move. */
export function isAboutTower({ head, rest }: Opening): boolean {
  if (rest.some(({ label }) => label === 'disk')) return false;
  const link = rest.findIndex(isLink);
  const ahead = link < 0 ? rest : rest.slice(0, link);
  if (has(rest, 'heading') || has(ahead, 'total', 'listing') || rest.some(isSize)) return true;
  const plural = rest.findIndex(({ kind }) => kind === 'disks');
  if (plural >= 0) return rest[plural + 1]?.kind !== 'number';
  const counts = rest.some(({ label }) => label === 'count');
  if (rest.at(-1)?.text === ':' && (counts || has(rest, 'word'))) return true;
  const titled = has(head, 'heading') || (has(head, 'disks') && has(head, 'number'));
  return titled && !has(head, 'listing') && !head.some(isPrompt);
}

/** Whether these words can announce a run. */
export const announces = (tokens: readonly Token[]): boolean =>
  !has(tokens, 'total') &&
  (tokens.some(isPrompt) ||
    tokens.some(isSize) ||
    (has(tokens, 'disks', 'heading') && tokens.some(isPeg)));
