import { indentOf, type Token } from './tokens';

/** What a `{` opens. Places are indexes of tokens. */
export interface Block {
  readonly open: number;
  /** Of the statement that it belongs to. Its contents should lie deeper. */
  readonly indent: number;
  /** The next `}` that no inner block takes. It is another block's, if this one has lost its own. */
  close?: number;
  /** The first token before `close` that cannot be inside, by its indentation or as a bracket. */
  outside?: number;
  /** A later statement of its own lies inside again, so `outside` may be a slip. */
  resumes?: boolean;
  /** How many `(` and `[` are open in it. */
  brackets: number;
}

/** What often follows a `}` on its line. */
export const SEQUELS = /^(else|catch|finally)$/;

const LABELS = /^(case|default)$/;

/** A program's tokens, with the lines as they were typed. */
export class Layout {
  readonly blocks: Block[] = [];
  /** Each `}` that closes nothing. */
  readonly strays: number[] = [];
  /** What the supposed `}` closes. It is not among `blocks`. */
  readonly mended: Block | undefined;
  private readonly indents: number[];
  /** For each `)`, its `(`. */
  private readonly partners = new Map<number, number>();
  /** For each token, the first of its line, or of the earlier line that it continues. */
  private readonly leaders: number[] = [];

  /** `supposed` is a place before which a `}` is taken to be. */
  constructor(
    readonly tokens: readonly Token[],
    readonly lines: readonly string[],
    supposed?: number,
  ) {
    this.indents = lines.map(indentOf);
    this.findLeaders();
    const opened: Block[] = [];
    for (let index = 0; index <= tokens.length; index++) {
      if (index === supposed) this.mended = opened.pop();
      const [text, block] = [this.textAt(index), opened.at(-1)];
      if (text === '}') {
        if (block) block.close = index;
        else this.strays.push(index);
        opened.pop();
      } else if (text && block) this.take(index, block);
      if (text !== '{') continue;
      const inner = {
        open: index,
        indent: this.indentAt(this.leaders[index] ?? index),
        brackets: 0,
      };
      opened.push(inner);
      this.blocks.push(inner);
    }
    this.blocks = this.blocks.filter((block) => block !== this.mended);
  }

  textAt(index: number): string {
    return this.tokens[index]?.text ?? '';
  }

  /** Past the last token, it is the last token's. */
  lineAt(index: number): number {
    return (this.tokens[index] ?? this.tokens.at(-1))?.line ?? 1;
  }

  /** Of the token's line. */
  indentAt(index: number): number {
    return this.indents[this.lineAt(index) - 1] ?? 0;
  }

  startsLine(index: number): boolean {
    return (this.tokens[index - 1]?.lastLine ?? 0) < (this.tokens[index]?.line ?? Infinity);
  }

  /** The `(` that belongs to a `)`. Any other token is its own start. */
  groupStart(index: number): number {
    return this.partners.get(index) ?? index;
  }

  /** The first `(` that no `)` closes, or -1. */
  firstOpenBracket(): number {
    const closed = new Set(this.partners.values());
    return this.tokens.findIndex(({ text }, index) => text === '(' && !closed.has(index));
  }

  /** Whether a block's `}` lies where it should. A space more or less is a slip of the hand. */
  isAligned({ open, indent, close }: Block): boolean {
    if (close === undefined) return false;
    const found = this.indentAt(close);
    if (!this.startsLine(close)) return found >= indent;
    return [indent, this.indentAt(open)].some((wanted) => Math.abs(found - wanted) <= 1);
  }

  private take(index: number, block: Block): void {
    const text = this.textAt(index);
    block.brackets += Number(text === '(' || text === '[') - Number(text === ')' || text === ']');
    if (block.brackets < 0) block.outside ??= index;
    if (!this.startsLine(index)) return;
    if (this.followsLostBrace(index, block)) this.indents[this.lineAt(index) - 1] = block.indent;
    if (this.isOutdented(index, block)) block.outside ??= index;
    else if (block.outside !== undefined && /^[;}]$/.test(this.textAt(index - 1)))
      block.resumes ||= !LABELS.test(this.textAt(block.outside));
  }

  private findLeaders(): void {
    const opened: number[] = [];
    for (const [index, { text }] of this.tokens.entries()) {
      if (text === '(') opened.push(index);
      if (text === ')') this.partners.set(index, opened.pop() ?? index);
      const continues =
        !this.startsLine(index) ||
        /^(:|throws|extends|implements)$/.test(text) ||
        (text === '{' && /[\w)>]$/.test(this.textAt(index - 1)));
      const earlier = text === ')' ? this.groupStart(index) : index - Number(continues);
      this.leaders.push(this.leaders[earlier] ?? index);
    }
  }

  /** `} else` without its brace is left one space too deep. */
  private followsLostBrace(index: number, { open, indent }: Block): boolean {
    const found = this.indentAt(index);
    return (
      found === indent + 1 &&
      (SEQUELS.test(this.textAt(index)) || found < this.indentAt(this.lineAfter(open)))
    );
  }

  private lineAfter(index: number): number {
    let next = index + 1;
    while (!this.startsLine(next)) next++;
    return next;
  }

  /** Labels are often put level with what holds them. */
  private isOutdented(index: number, { open, indent }: Block): boolean {
    if (this.indentAt(index) > indent) return false;
    if (LABELS.test(this.textAt(index)))
      return this.textAt(this.groupStart(open - 1) - 1) !== 'switch';
    const isLabel = this.textAt(index + 1) === ':' && this.startsLine(index + 2);
    return !isLabel || this.indentAt(index + 2) <= indent;
  }
}
