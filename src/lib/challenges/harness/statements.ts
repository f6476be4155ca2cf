import { spanOf, spanUntil, type TextRange } from '$lib/recording/spans';

// The outermost statements of some code whose strings and comments have been masked.

export function pythonStatements(code: string): TextRange[] {
  const statements: TextRange[] = [];
  for (let from = 0; from < code.length;) {
    let { to } = spanUntil(code, from, '\n');
    // Its body, and a clause such as `else` or the rest of a long string, go with it.
    while (
      to < code.length &&
      (code[to] !== '\n' ||
        code[to - 1] === '\\' ||
        /^\n(?:[\s"]|(?:else|elif|except|finally)\b)/.test(code.slice(to, to + 9)))
    )
      to = spanUntil(code, to + 1, '\n').to;
    statements.push(spanOf(code, from, to));
    from = to + 1;
  }
  return statements;
}

export function scriptStatements(code: string): TextRange[] {
  const statements: TextRange[] = [];
  let [from, depth] = [0, 0];
  for (let to = 0; to <= code.length; to++) {
    const sign = code[to] ?? ';';
    depth += Number('([{'.includes(sign)) - Number(')]}'.includes(sign));
    if ((depth > 0 && to < code.length) || !';}\n'.includes(sign)) continue;
    const [text, rest] = [code.slice(from, to + 1).trim(), code.slice(to + 1, to + 200)];
    const isOpen =
      sign !== ';' &&
      (/(?:[,=*/&|?:>]|[^+]\+|[^-]-|\belse)$|^(?:if|for|while)\b[^{;]*\)$/.test(text) ||
        /^\s*[-+*/.,?:{=&|;]/.test(rest));
    const isBlockEnd = /^(?:export\s+)?(?:async\s+)?(?:function|class)\b/.test(text);
    if (
      to < code.length &&
      (isOpen || /^\s*(?:else|catch|finally)\b/.test(rest) || (sign === '}' && !isBlockEnd))
    )
      continue;
    statements.push(spanOf(code, from, to + 1));
    from = to + 1;
  }
  return statements;
}

/** Of a body in C, C++ or Java. */
export function blockStatements(code: string, body: TextRange): TextRange[] {
  const statements: TextRange[] = [];
  let [from, depth] = [body.from, 0];
  for (let to = from; to < body.to; to++) {
    const sign = code.charAt(to);
    depth += Number('([{'.includes(sign)) - Number(')]}'.includes(sign));
    if (
      depth > 0 ||
      !';}'.includes(sign) ||
      /^\s*(?:[;,]|(?:else|catch|finally)\b)/.test(code.slice(to + 1, to + 200))
    )
      continue;
    statements.push(spanOf(code, from, to + 1));
    from = to + 1;
  }
  return [...statements, spanOf(code, from, body.to)];
}
