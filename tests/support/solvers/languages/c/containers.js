import { block } from '../common.js';

export function list(fields, { effect }, syntax) {
  const members = fields.map(({ type, name }) => `${syntax.typed(type, name)};`);
  const addAll = block('void addAll(List *list, List more)', [
    'for (int j = 0; j < more.count; j++) list->items[list->count++] = more.items[j];',
  ]);
  return {
    type: 'List',
    empty: '{0}',
    declarations: [
      `typedef struct { ${members.join(' ')} } Move;`,
      'typedef struct { int count; Move items[32]; } List;',
      ...block(
        `void add(List *list, ${fields.map(({ type, name }) => syntax.typed(type, name)).join(', ')})`,
        [
          `Move item = {${fields.map(({ name }) => name).join(', ')}};`,
          'list->items[list->count++] = item;',
        ],
      ),
      ...(effect === 'returned' ? addAll : []),
    ],
    tuple: (values) => values.join(', '),
    add: (name, item) => `add(&${name}, ${item});`,
    addAll: (name, code) => `addAll(&${name}, ${code});`,
    clear: (name) => `${name}.count = 0;`,
    length: (code) => `${code}.count`,
    each(code, body) {
      const loop = (list) =>
        block(
          `for (int j = 0; j < ${list}.count; j++)`,
          body(fields.map(({ name }) => `${list}.items[j].${name}`)),
        );
      if (effect === 'collected') return loop(code);
      // The braces let a second run declare the variable again.
      return block('', [`List result = ${code};`, ...loop('result')]).with(0, '{');
    },
  };
}

export const text = () => ({
  type: 'char *',
  empty: 'calloc(2000, 1)',
  global: 'char moves[2000];',
  add: (name, item) => `sprintf(${name} + strlen(${name}), ${item});`,
  addAll: (name, code) => `strcat(${name}, ${code});`,
  clear: (name) => `${name}[0] = '\\0';`,
});
