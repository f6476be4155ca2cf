/** From an opening bracket to just after the one that closes it. */
function endOfBrackets(text: string, start: number): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    if ('(['.includes(text.charAt(at))) depth++;
    else if (')]'.includes(text.charAt(at)) && --depth === 0) return at + 1;
  }
  return text.length;
}

/** A name and a plus, just inside `*(`. After an operand, the star would multiply. */
const POINTER_SUM = /(?<=(?:[=(,;{}<>&|!?:+-]|\breturn)\s*\*\s*\()[\p{L}\d_$]+\s*\+/uy;

/** The `i` of C's `*(row + i)`, for the name at this index. */
function offsetAt(code: string, index: number): string | undefined {
  POINTER_SUM.lastIndex = index;
  return POINTER_SUM.test(code)
    ? code.slice(POINTER_SUM.lastIndex, endOfBrackets(code, index - 1) - 1).trim()
    : undefined;
}

/**
 * Each use of a variable with subscripts in some code, as the text of each subscript in turn:
 * `['row', 'col + 1']` for `grid[row][col + 1]`, and the same for `grid.get(row).charAt(col + 1)`.
 */
export function subscriptsOf(code: string, name: string): string[][] {
  const opening = /\s*(?:\[|\.(?:get|set|at|charAt|setCharAt)\s*\()/y;
  const uses = [...code.matchAll(/[\p{L}_$][\p{L}\d_$]*/gu)].filter(([word]) => word === name);
  return uses.flatMap(({ index }) => {
    const offset = offsetAt(code, index);
    if (offset) return [[offset]];
    const subscripts: string[] = [];
    for (opening.lastIndex = index + name.length; opening.test(code);) {
      const end = endOfBrackets(code, opening.lastIndex - 1);
      const inside = code.slice(opening.lastIndex, end - 1);
      subscripts.push((code.charAt(end - 1) === ')' ? inside.replace(/,.*/s, '') : inside).trim());
      opening.lastIndex = end;
    }
    return subscripts.length > 0 ? [subscripts] : [];
  });
}
