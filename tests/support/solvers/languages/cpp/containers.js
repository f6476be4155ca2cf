import { block } from '../common.js';

function itemOf(fields) {
  if (!fields) return { type: 'string', values: ['item'] };
  if (fields.length === 2) {
    const type = `pair<${fields.map(({ type }) => type).join(', ')}>`;
    return { type, values: ['item.first', 'item.second'] };
  }
  return {
    type: 'Move',
    values: fields.map(({ name }) => `item.${name}`),
    declaration: `struct Move { ${fields.map(({ type, name }) => `${type} ${name};`).join(' ')} };`,
  };
}

export function list(fields) {
  const item = itemOf(fields);
  const type = `vector<${item.type}>`;
  return {
    type,
    parameterType: `${type} &`,
    empty: '{}',
    declarations: item.declaration ? [item.declaration] : [],
    tuple: (values) => `{${values.join(', ')}}`,
    add: (name, item) => `${name}.push_back(${item});`,
    addAll: (name, code) => `for (auto item : ${code}) ${name}.push_back(item);`,
    clear: (name) => `${name}.clear();`,
    length: (code) => `(int) ${code}.size()`,
    each: (code, body) => block(`for (auto item : ${code})`, body(item.values)),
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
  clear: (name) => `${name}.clear();`,
});
