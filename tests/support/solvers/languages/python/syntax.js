import { isValue } from '../../sentences.js';
import { indented, quoted, spaced } from '../common.js';

export const block = (header, lines) => [
  `${header}:`,
  ...indented(lines.length ? lines : ['pass']),
];

const assign = (type, name, value) => `${name} = ${value}`;

function operandOf(part) {
  if (!isValue(part)) return quoted(part);
  return part.type === 'int' ? `str(${part.code})` : part.code;
}

/** Whether `print` would put the same spaces between these parts as its arguments. */
const isSpaced = (parts) =>
  parts.every(
    (part, index) =>
      isValue(part) ||
      ((index === 0 || part.startsWith(' ')) && (index === parts.length - 1 || part.endsWith(' '))),
  );

export function syntax({ formatting }) {
  function text(parts) {
    // Before Python 3.12, an f-string cannot hold its own kind of quote.
    const hasQuotes = parts.some((part) => part.code?.includes('"'));
    if (formatting === 'joined' || parts.length === 1 || hasQuotes) {
      return parts.map(operandOf).join(' + ');
    }
    return `f${quoted(parts.map((part) => (isValue(part) ? `{${part.code}}` : part)).join(''))}`;
  }
  function printArguments(parts) {
    if (formatting !== 'joined' || !isSpaced(parts)) return text(parts);
    const kept = parts.filter((part) => part !== ' ');
    return kept.map((part) => (isValue(part) ? part.code : quoted(part.trim()))).join(', ');
  }
  return {
    statement: (code) => code,
    declare: assign,
    global: assign,
    constant: (name, value) => `${name} = ${value}`,
    array: (type, name, values) => `${name} = [${values.join(', ')}]`,
    lookup(type, name, keys, values) {
      const entries = keys.map((key, index) => `${quoted(key)}: ${values[index]}`);
      const table = keys[0] === 0 ? `[${values.join(', ')}]` : `{${entries.join(', ')}}`;
      return { declaration: `${name} = ${table}`, at: (key) => `${name}[${key}]` };
    },
    literal: quoted,
    letter: (code) => `chr(65 + ${code})`,
    text,
    print: (parts) => `print(${printArguments(parts)})`,
    write: (parts) => `print(${text(parts)}, end="")`,
    read: (name, prompt) => [`${name} = int(input(${quoted(prompt)}))`],
    yieldAll: (call) => `yield from ${call}`,
    branch: (test, lines, others) => [
      ...block(`if ${test}`, lines),
      ...(others ? block('else', others) : []),
    ],
    countDown: (name, from, lines) => block(`for ${name} in range(${from}, 0, -1)`, lines),
    define: ({ name, parameters, changedGlobals }, lines) =>
      block(`def ${name}(${parameters.map(({ name }) => name).join(', ')})`, [
        ...changedGlobals.map((name) => `global ${name}`),
        ...lines,
      ]),
    program: (sections, main) => spaced([...sections, main]),
  };
}
