import { block, formatted, quoted, spaced, typedSyntax } from '../common.js';

const HEADERS = ['stdio.h', 'stdlib.h', 'string.h'];

export function syntax() {
  const common = typedSyntax('const char *');
  return {
    ...common,
    constant: (name, value) => `#define ${name} ${value}`,
    lookup: (type, name, keys) => ({
      declaration: `${type} ${name}[${keys.length}];`,
      at: (key) => `${name}[${key}]`,
    }),
    letter: (code) => `'A' + ${code}`,
    /** C has no expression for a text, so this gives the arguments for `sprintf`. */
    text: (parts) => formatted(parts),
    print: (parts) => `printf(${formatted([...parts, '\n'])});`,
    write: (parts) => `printf(${formatted(parts)});`,
    read: (name, prompt) => [`printf(${quoted(prompt)});`, `scanf("%d", &${name});`],
    program: (sections, main) =>
      spaced([
        HEADERS.map((header) => `#include <${header}>`),
        ...sections,
        block('int main(void)', [...main, 'return 0;']),
      ]),
  };
}
