import { exact } from '$lib/words/numbers';
import type { Nodes, Root } from 'mdast';
import type { Note } from './report';

export const MAX_DEPTH = 100;
const MAX_LINES = 20_000;
const MAX_MARKS = 2000;
const MAX_CELLS = 10_000;

export const tooDeep = (what: string): string =>
  `${what} are nested here more than ${MAX_DEPTH} deep, which is the limit.`;

/** What begins a quotation, a list item or a footnote. */
const CONTAINER = /[ \t]*(>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$)|\[\^[^\]\s]+\]:)/gy;
const RULE = /^[\s>]*(?:(?:-\s*){3,}|(?:\*\s*){3,})$/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,}|\${2,}(?=[^$]*$))/;
const TABLE_RULE = /^(?=.*-)(?=.*[|:])[-|:\s]+$/;
const MARK = /[*_~`$[\]{}<:\\&@]|www\./g;
/** An escape or a short code span, which hides the marks in it, or else a mark that nests. */
const NESTING = /\\.|`[^`]{1,200}`|([[\]{}]|\*+|_+|~~+)/g;

/** A paragraph, or anything else that no blank line divides. */
class Paragraph {
  /** Once it has turned out to be a table. */
  columns = 0;
  private marks = 0;
  private readonly open = new Map<string, number>();

  /** Returns the limit that the line takes it past, if any. */
  add(line: string): string | undefined {
    for (const { 1: mark, index } of line.matchAll(NESTING)) {
      if (!mark) continue;
      const [before, after] = [line[index - 1] ?? ' ', line[index + mark.length] ?? ' '];
      const kind = mark.charAt(0).replace(']', '[').replace('}', '{');
      const bracket = kind === '[' || kind === '{';
      if (kind === '_' && /^[\p{L}\d]{2}$/u.test(before + after)) continue;
      const depth = this.open.get(kind) ?? 0;
      const closes = bracket ? mark !== kind : /\S/.test(before) && !/\w/.test(after);
      const opens = bracket ? mark === kind : /\S/.test(after) && !/[\p{L}\d]/u.test(before);
      if (closes && depth > 0) this.open.set(kind, depth - 1);
      else if (opens && depth === MAX_DEPTH) return tooDeep(`The marks “${kind}”`);
      else if (opens) this.open.set(kind, depth + 1);
    }
    this.marks += 1 + (line.match(MARK)?.length ?? 0);
    if (this.marks <= MAX_MARKS) return undefined;
    return `This paragraph is over the limit of ${exact(MAX_MARKS)} marks such as *, [, $ and line ends. Divide it with blank lines.`;
  }

  nextRow(): void {
    this.marks = 0;
    this.open.clear();
  }
}

/** Follows a lesson's blocks roughly, a line at a time. */
class Blocks {
  /** The columns at which the open quotations and list items begin. */
  private readonly containers: number[] = [];
  /** How many colons began each open directive. */
  private readonly directives: number[] = [];
  private fence: { mark: string; column: number } | undefined;
  private paragraph = new Paragraph();
  private cells = 0;
  private lines = 0;

  /** Returns the limit that the line takes the lesson past, if any. */
  add(line: string): string | undefined {
    if (this.isFenced(line)) return undefined;
    if (line !== '' && ++this.lines > MAX_LINES) {
      return `The lesson is over the limit of ${exact(MAX_LINES)} lines of text. Divide it into several.`;
    }
    let column = 0;
    for (const { 0: indented, 1: marker = '' } of RULE.test(line) ? [] : line.matchAll(CONTAINER)) {
      column += indented.length;
      while ((this.containers.at(-1) ?? -1) >= column - marker.length) this.containers.pop();
      if (this.containers.push(column - marker.length) > MAX_DEPTH) {
        return tooDeep('Quotations and lists');
      }
      if (marker !== '>') this.paragraph = new Paragraph();
    }

    const text = line.slice(column).trim();
    const [mark] = FENCE.exec(text) ?? [];
    const [, colons, name] = /^(:{3,})\s*(\S?)/.exec(text) ?? [];
    if (mark) this.fence = { mark, column: line.indexOf(mark, column) };
    if (mark || colons || /^(?:$|#{1,6} |::|\[[^\]]+\]: )/.test(text)) {
      this.paragraph = new Paragraph();
    }
    if (colons && name && this.directives.push(colons.length) > MAX_DEPTH) {
      return tooDeep('Directives');
    }
    if (colons && !name) {
      const ended = this.directives.findIndex((count) => count <= colons.length);
      if (ended >= 0) this.directives.length = ended;
    }
    return text === '' ? undefined : (this.addToTable(text) ?? this.paragraph.add(text));
  }

  /** Code and maths blocks hold no Markdown. */
  private isFenced(line: string): boolean {
    const { fence } = this;
    if (!fence) return false;
    const start = line.search(/[^\s>]/);
    // It also ends with the quotation or list item that it is in.
    const outside = fence.column > 1 && start >= 0 && start < fence.column;
    const ends = line.startsWith(fence.mark, start) && /^[\s>]*[`~$]+\s*$/.test(line);
    if (ends || outside) this.fence = undefined;
    return ends || !outside;
  }

  /** A short row is filled up with empty cells. */
  private addToTable(row: string): string | undefined {
    const { paragraph } = this;
    if (TABLE_RULE.test(row)) paragraph.columns ||= row.match(/-+/g)?.length ?? 0;
    if (paragraph.columns === 0) return undefined;
    paragraph.nextRow();
    this.cells += Math.max(paragraph.columns, row.split('|').length - 2);
    if (this.cells <= MAX_CELLS) return undefined;
    return `With this row, the lesson’s tables are over the limit of ${exact(MAX_CELLS)} cells.`;
  }
}

/** The first line that passes a limit. Beyond them, the parser's time and stack grow out of hand. */
export function excessInText(text: string): Note | undefined {
  const blocks = new Blocks();
  for (const [index, line] of text.split('\n').entries()) {
    const message = blocks.add(line);
    if (message) return { line: index + 1, message };
  }
  return undefined;
}

/** For nesting that only the parser can see, such as that of one long row of asterisks. */
export function excessInTree(tree: Root): Note | undefined {
  let level: Nodes[] = tree.children;
  // A paragraph and its text are not levels that an author would count, and nor is a list's item.
  for (let depth = -2; depth < MAX_DEPTH; depth++) {
    level = level
      .flatMap((node): Nodes[] => (node.type === 'list' ? node.children : [node]))
      .flatMap((node): Nodes[] => ('children' in node ? node.children : []));
  }
  const [deepest] = level;
  return deepest && { line: deepest.position?.start.line ?? 1, message: tooDeep('Parts') };
}
