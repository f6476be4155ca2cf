export interface HighlightedToken {
  readonly text: string;
  readonly kind: 'comment' | 'string' | 'keyword' | 'function' | 'number' | undefined;
}

const KEYWORDS =
  'def|if|then|else|return|for|in|not|while|procedure|function|const|let|static|void|int|char|[sS]tring|elif|class|import|from(?= \\w+ import)|public|var|long|double|yield';

// One pattern covers every language. On a learner's line the worst that it does is miss a colour.
const TOKEN = new RegExp(
  [
    String.raw`(?<comment># .*|(?<=^\s*|[;{}] *)//.*)`,
    String.raw`(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')`,
    String.raw`(?<keyword>\b(?:${KEYWORDS})\b)`,
    String.raw`(?<function>\b\w+(?=\()|\bmove\b)`,
    String.raw`(?<number>\b\d+\b)`,
  ].join('|'),
  'g',
);

const KINDS = ['comment', 'string', 'keyword', 'function', 'number'] as const;

export function highlight(line: string): HighlightedToken[] {
  const tokens: HighlightedToken[] = [];
  let done = 0;
  for (const { 0: text, index, groups } of line.matchAll(TOKEN)) {
    tokens.push({ text: line.slice(done, index), kind: undefined });
    tokens.push({ text, kind: KINDS.find((kind) => groups?.[kind]) });
    done = index + text.length;
  }
  tokens.push({ text: line.slice(done), kind: undefined });
  return tokens.filter((token) => token.text !== '');
}
