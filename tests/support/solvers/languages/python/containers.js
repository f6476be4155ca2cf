import { block } from './syntax.js';

const addAll = (name, code) => `${name} += ${code}`;
const joined = (operands) => operands.join(' + ');

export function list(fields) {
  const names = fields?.map(({ name }) => name) ?? ['line'];
  return {
    empty: '[]',
    tuple: (values) => `(${values.join(', ')})`,
    single: (item) => `[${item}]`,
    from: (generator) => `list(${generator})`,
    joined,
    add: (name, item) => `${name}.append(${item})`,
    addAll: (name, code) => `${name}.extend(${code})`,
    clear: (name) => `${name}.clear()`,
    length: (code) => `len(${code})`,
    each: (code, body) => block(`for ${names.join(', ')} in ${code}`, body(names)),
    printWhole: (code) => `print(${code})`,
  };
}

export const text = () => ({
  type: 'string',
  empty: '""',
  single: (item) => item,
  joined,
  add: addAll,
  addAll,
  clear: (name) => `${name} = ""`,
});
