import { wrong } from '../core/errors';
import type { Token } from './preprocess';

/** `std::` is dropped before parsing, so a forgotten one is found among the tokens. */
export function requireStd(tokens: readonly Token[], source: string): void {
  const text = tokens.map((token) => token.text).join(' ');
  // A judge's fragment has no headers, and Turbo C++ has no namespaces.
  if (!/#\s*include\s*<(iostream|bits.*)>/.test(source) || /\busing namespace std ;/.test(text))
    return;
  const bare = tokens.find(
    ({ text: name }, at) =>
      /^(cout|cin|cerr|endl)$/.test(name) &&
      tokens[at - 1]?.text !== '::' &&
      !new RegExp(`\\busing [^;]*:: ${name} `).test(text),
  );
  if (bare) {
    wrong(
      `“${bare.text}” has not been declared. Write std::${bare.text}, or add “using namespace std;”.`,
      bare.line,
    );
  }
}
