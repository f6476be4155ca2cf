// What the languages' syntaxes share. A piece of a program is a line, or a list of lines.
import { isValue } from '../sentences.js';

/** More cells than any program needs for a peg. */
export const CAPACITY = 6;

export const quoted = (text) => JSON.stringify(text);

export const indented = (lines) => lines.map((line) => line && `    ${line}`);

export const block = (header, lines) => [`${header} {`, ...indented(lines), '}'];

/** The sections that are not empty, with a blank line between them. */
export const spaced = (sections) =>
  sections
    .filter(({ length }) => length)
    .flatMap((lines) => ['', ...lines])
    .slice(1);

export const padded = (disks) => [...disks, ...Array(CAPACITY - disks.length).fill(0)].join(', ');

/** The arguments of `printf`. */
export function formatted(parts, argumentOf = ({ code }) => code) {
  const conversion = ({ type }) => ({ int: '%d', char: '%c' })[type] ?? '%s';
  const format = parts.map((part) => (isValue(part) ? conversion(part) : part)).join('');
  return [quoted(format), ...parts.filter(isValue).map(argumentOf)].join(', ');
}

export const braces = {
  statement: (code) => `${code};`,
  branch: (test, lines, others) => [
    `if (${test}) {`,
    ...indented(lines),
    ...(others ? ['} else {', ...indented(others)] : []),
    '}',
  ],
};

/** For C, C++ and Java. `prefix` comes before each declaration at the top level. */
export function typedSyntax(stringType, prefix = '') {
  const typed = (type, name) =>
    `${type === 'string' ? stringType : type} ${name}`.replace(/([*&]) /, '$1');
  const declare = (type, name, value) => `${typed(type, name)} = ${value};`;
  return {
    ...braces,
    typed,
    declare,
    global: (type, name, value) => prefix + declare(type, name, value),
    array: (type, name, values) => prefix + declare(type, `${name}[]`, `{${values.join(', ')}}`),
    literal: (value, type) => (type === 'char' ? `'${value}'` : quoted(value)),
    letter: (code) => `(char) ('A' + ${code})`,
    countDown: (name, from, lines) =>
      block(`for (int ${name} = ${from}; ${name} > 0; ${name}--)`, lines),
    define({ name, parameters, returnType = 'void' }, lines) {
      const list = parameters.map(({ type, name }) => typed(type, name)).join(', ');
      return block(`${prefix}${typed(returnType, name)}(${list})`, lines);
    },
  };
}

/** One array with a row for each peg, and another of their heights. */
export const tableOperations = {
  takesDisks: true,
  push: (peg, disk) => [`cells[${peg}][height[${peg}]++] = ${disk};`],
  pop: (peg) => ({ value: `cells[${peg}][--height[${peg}]]` }),
};

/** For a storage that declares the functions `push`, `pop` and `show`. */
export const functionOperations = (end = ';') => ({
  push: (peg, disk) => [`push(${peg}, ${disk})${end}`],
  pop: (peg) => ({ value: `pop(${peg})` }),
  show: (peg) => [`show(${peg})${end}`],
});

/** For a class `Peg` with the methods `put`, `take` and `show`. */
export const methodOperations = (end = ';') => ({
  push: (peg, disk) => [`${peg}.put(${disk})${end}`],
  pop: (peg) => ({ value: `${peg}.take()` }),
  show: (peg) => [`${peg}.show()${end}`],
});
