import { block } from '../common.js';

function moveClass(fields, syntax) {
  const members = fields.map(({ type, name }) => syntax.typed(type, name));
  return block('static class Move', [
    ...members.map(syntax.statement),
    ...block(
      `Move(${members.join(', ')})`,
      fields.map(({ name }) => `this.${name} = ${name};`),
    ),
  ]);
}

export function list(fields, style, syntax) {
  const itemType = fields ? 'Move' : 'String';
  const values = fields?.map(({ name }) => `item.${name}`) ?? ['item'];
  return {
    type: `List<${itemType}>`,
    empty: 'new ArrayList<>()',
    declarations: fields ? moveClass(fields, syntax) : [],
    tuple: (values) => `new Move(${values.join(', ')})`,
    add: (name, item) => `${name}.add(${item});`,
    addAll: (name, code) => `${name}.addAll(${code});`,
    clear: (name) => `${name}.clear();`,
    length: (code) => `${code}.size()`,
    each: (code, body) => block(`for (${itemType} item : ${code})`, body(values)),
  };
}

const add = (name, code) => `${name} += ${code};`;

const STRING = {
  type: 'string',
  empty: '""',
  single: (item) => item,
  joined: (operands) => operands.join(' + '),
  add,
  addAll: add,
};

const BUILDER = {
  type: 'StringBuilder',
  empty: 'new StringBuilder()',
  add: (name, item) => `${name}.append(${item});`,
  clear: (name) => `${name}.setLength(0);`,
};

export const text = ({ effect }) => (effect === 'collected' ? BUILDER : STRING);
