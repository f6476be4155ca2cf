import { bracketed, isValue } from '../../sentences.js';
import { block, braces, quoted, spaced } from '../common.js';

const declare = (type, name, value) => `let ${name} = ${value};`;

export function syntax({ formatting, given }) {
  const isText = given === 'prompt text';
  function text(parts) {
    if (formatting === 'joined' || parts.length === 1) {
      return parts.map((part) => (isValue(part) ? bracketed(part.code) : quoted(part))).join(' + ');
    }
    const pieces = parts.map((part) => (isValue(part) ? `\${${part.code}}` : part));
    return `\`${pieces.join('').replaceAll('\n', '\\n')}\``;
  }
  return {
    ...braces,
    // A text is equal to a number only loosely.
    branch: (test, ...blocks) =>
      braces.branch(isText ? test : test.replace(/[=!]=/, '$&='), ...blocks),
    declare,
    global: declare,
    constant: (name, value) => `const ${name} = ${value};`,
    array: (type, name, values) => `const ${name} = [${values.join(', ')}];`,
    lookup(type, name, keys, values) {
      const entries = keys.map((key, index) => `${key}: ${values[index]}`);
      const table = keys[0] === 0 ? `[${values.join(', ')}]` : `{ ${entries.join(', ')} }`;
      return { declaration: `const ${name} = ${table};`, at: (key) => `${name}[${key}]` };
    },
    literal: quoted,
    letter: (code) => `String.fromCharCode(65 + ${code})`,
    text,
    print: (parts) => `console.log(${text(parts)});`,
    write(parts) {
      const isNumber = parts.length === 1 && parts[0].type === 'int';
      return `process.stdout.write(${isNumber ? `String(${parts[0].code})` : text(parts)});`;
    },
    read: (name, prompt) =>
      isText
        ? [`${name} = prompt(${quoted(prompt)});`]
        : [
            `process.stdout.write(${quoted(prompt)});`,
            `${name} = Number(require("fs").readFileSync(0, "utf8"));`,
          ],
    yieldAll: (call) => `yield* ${call};`,
    countDown: (name, from, lines) =>
      block(`for (let ${name} = ${from}; ${name} > 0; ${name}--)`, lines),
    define({ name, parameters, returnType }, lines) {
      const keyword = returnType === 'generator' ? 'function*' : 'function';
      return block(`${keyword} ${name}(${parameters.map(({ name }) => name).join(', ')})`, lines);
    },
    program: (sections, main) => spaced([...sections, main]),
  };
}
