import { sum } from 'd3';
import { Layout, SEQUELS, type Block } from './layout';
import { indentOf, type SyntaxProblem } from './tokens';

// A parser pairs each `}` with the nearest `{`, and so notices a lost one only at the end of the
// program. The indentation says what the writer meant.

/** That `block` lacks its `}` before the token at `place`. */
interface Reading {
  readonly block: Block;
  readonly place: number;
  /** How often braces and indentation would still disagree. */
  readonly faults: number;
}

/** With more blocks out of line than this, the indentation means nothing. */
const MAX_SUSPECTS = 40;

const faultsOf = (layout: Layout, block: Block): number =>
  Number(block.outside !== undefined) + Number(!layout.isAligned(block));

/** Each block that is out of line may be the one, and would end where it first is so. */
function readingsOf(layout: Layout): Reading[] {
  const { tokens, lines, blocks } = layout;
  const places = new Set(
    blocks
      .filter((block) => faultsOf(layout, block) > 0)
      .map(({ outside, close }) => outside ?? close ?? tokens.length),
  );
  if (places.size > MAX_SUSPECTS) return [];
  return [...places]
    .sort((a, b) => a - b)
    .flatMap((place) => {
      const other = new Layout(tokens, lines, place);
      const faults = sum(other.blocks, (block) => faultsOf(other, block));
      return other.mended && other.strays.length === 0
        ? { block: other.mended, place, faults }
        : [];
    });
}

/** The block's last line, with the comments that are indented under it. */
function lastLineOf({ tokens, lines }: Layout, { block, place }: Reading): number {
  const afterCode = tokens[place - 1]?.lastLine ?? 1;
  const between = lines.slice(afterCode, tokens[place] && tokens[place].line - 1);
  const end = between.findIndex((text) => text.trim() && indentOf(text) <= block.indent + 1);
  const comments = between.slice(0, end < 0 ? undefined : end);
  return afterCode + comments.findLastIndex((text) => text.trim()) + 1;
}

/** The line on which the `}` has to be typed, or after which it needs one of its own. */
function closingLine(layout: Layout, reading: Reading): [number, 'on' | 'after'] {
  const [{ tokens, lines }, { block, place }] = [layout, reading];
  const next = tokens[place];
  if (next && /^[;,)\]]$/.test(next.text)) return [next.line, 'on'];
  // What begins beside its `{` ends beside its `}`.
  if (!layout.startsLine(block.open + 1)) return [layout.lineAt(place - 1), 'on'];

  const last = lastLineOf(layout, reading);
  const isNextBelow = next?.line === last + 1;
  const hasLostBrace = next && indentOf(lines[next.line - 1]) === block.indent + 1;
  if (hasLostBrace || (isNextBelow && SEQUELS.test(next.text))) return [next.line, 'on'];
  // What follows the last line break is no line, unless something is typed there.
  const below = last + 1 === lines.length && lines[last] === '' ? undefined : lines[last];
  return below?.trim() === '' ? [last + 1, 'on'] : [last, 'after'];
}

/** For a program with `count` more `{` than `}`. */
export function missingClosingBrace(layout: Layout, count: number): SyntaxProblem {
  const readings = readingsOf(layout);
  const fewest = Math.min(...readings.map(({ faults }) => faults));
  // Where the indentation is faulty anyway, a reading has to win by more.
  const margin = count === 1 && fewest > 0 ? 1 : 0;
  const best = readings.filter(({ faults }) => faults <= fewest + margin);
  const openers = new Set(best.map(({ block }) => layout.lineAt(block.open)));
  const first = best.find(({ faults }) => faults === fewest);
  if (!first || openers.size > count) {
    return { message: '“}” is missing, and the indentation does not show where.' };
  }
  const opener = layout.lineAt(first.block.open);
  const isEmpty = first.place === first.block.open + 1 && lastLineOf(layout, first) === opener;
  const resumes = layout.blocks.some(({ open, resumes }) => open === first.block.open && resumes);
  // The indentation then tells which block it is, but not where that ends.
  if (isEmpty || resumes)
    return { message: `“}” is missing. The “{” on line ${opener} is never closed.`, line: opener };
  const [line, where] = closingLine(layout, first);
  return {
    message: `“}” is missing ${where} this line, to close the “{” on line ${opener}.`,
    line,
  };
}

/** For a program with more `}` than `{`: the last token of a header that has lost its `{`. */
export function headerWithoutBrace(layout: Layout): number | undefined {
  const closes = layout.blocks.flatMap((block) =>
    block.close === undefined || layout.isAligned(block) ? [] : block.close,
  );
  const close = Math.min(...closes, ...layout.strays);
  const indent = layout.indentAt(close);
  let header = close - 1;
  while (header >= 0 && layout.indentAt(header) > indent) header--;
  const isHeader = layout.indentAt(header) === indent && /[\w)>=]$/.test(layout.textAt(header));
  return isHeader && layout.startsLine(close) && header + 1 < close ? header : undefined;
}
