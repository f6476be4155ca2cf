import { bracketed, isValue } from '../../sentences.js';
import { block, formatted, quoted, spaced, typedSyntax } from '../common.js';

const HEADERS = ['cstdio', 'cstdlib', 'iostream', 'stack', 'string', 'vector'];

/** The first operand must be a `string`, for `+` to join texts. */
function operandOf(part, index) {
  if (!isValue(part)) return index ? quoted(part) : `string(${quoted(part)})`;
  if (part.type === 'int') return `to_string(${part.code})`;
  return part.type === 'char' && !index ? `string(1, ${part.code})` : bracketed(part.code);
}

export function syntax({ formatting }) {
  function output(parts, endsLine) {
    if (formatting === 'template') {
      const argumentOf = ({ type, code }) => (type === 'string' ? `${code}.c_str()` : code);
      return `printf(${formatted(endsLine ? [...parts, '\n'] : parts, argumentOf)});`;
    }
    const operands = parts.map((part) => (isValue(part) ? bracketed(part.code) : quoted(part)));
    return `${['cout', ...operands, ...(endsLine ? ['endl'] : [])].join(' << ')};`;
  }
  const common = typedSyntax('string');
  return {
    ...common,
    constant: (name, value) => `const int ${name} = ${value};`,
    lookup: (type, name, keys, values) => ({
      declaration: common.array(type, name, values),
      at: (key) => `${name}[${key}]`,
    }),
    letter: (code) => `char('A' + ${code})`,
    text: (parts) => parts.map(operandOf).join(' + '),
    print: (parts) => output(parts, true),
    write: (parts) => output(parts, false),
    read: (name, prompt) => [`cout << ${quoted(prompt)};`, `cin >> ${name};`],
    program: (sections, main) =>
      spaced([
        [...HEADERS.map((header) => `#include <${header}>`), 'using namespace std;'],
        ...sections,
        block('int main()', [...main, 'return 0;']),
      ]),
  };
}
