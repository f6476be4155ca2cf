import { block } from '../common.js';

export function list(fields) {
  const names = fields?.map(({ name }) => name) ?? ['line'];
  const pattern = fields ? `[${names.join(', ')}]` : 'line';
  return {
    empty: '[]',
    tuple: (values) => `[${values.join(', ')}]`,
    single: (item) => `[${item}]`,
    from: (generator) => `[...${generator}]`,
    joined: ([first, ...others]) =>
      others.length ? `${first}.concat(${others.join(', ')})` : first,
    add: (name, item) => `${name}.push(${item});`,
    addAll: (name, code) => `${name}.push(...${code});`,
    clear: (name) => `${name} = [];`,
    length: (code) => `${code}.length`,
    each: (code, body) => block(`for (const ${pattern} of ${code})`, body(names)),
    printWhole: (code) => `console.log(${code});`,
  };
}

const add = (name, code) => `${name} += ${code};`;

export const text = () => ({
  type: 'string',
  empty: '""',
  single: (item) => item,
  joined: (operands) => operands.join(' + '),
  add,
  addAll: add,
  clear: (name) => `${name} = "";`,
});
