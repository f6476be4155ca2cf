import {
  CAPACITY,
  functionOperations,
  methodOperations,
  padded,
  quoted,
  tableOperations,
} from '../common.js';

const lists = ({ top }) => ({
  takesDisks: true,
  create: ({ disks }) => `[${disks.join(', ')}]`,
  push: (peg, disk) => [`${peg}.${top === 'first' ? 'unshift' : 'push'}(${disk});`],
  pop: (peg) => ({ value: `${peg}.${top === 'first' ? 'shift' : 'pop'}()` }),
  show: (peg) => [`console.log(${peg});`],
});

const table = () => ({
  ...tableOperations,
  createAll: (disks) => [
    `const cells = [[${padded(disks)}], [${padded([])}], [${padded([])}]];`,
    `const height = [${disks.length}, 0, 0];`,
  ],
  show: (peg) => [`console.log(cells[${peg}].slice(0, height[${peg}]));`],
});

const structs = () => ({
  ...functionOperations(),
  create: () => `{ cells: Array(${CAPACITY}).fill(0), top: -1 }`,
  declarations: `function push(peg, disk) {
    peg.cells[++peg.top] = disk;
}
function pop(peg) {
    return peg.cells[peg.top--];
}
function show(peg) {
    console.log(peg.cells.slice(0, peg.top + 1));
}`.split('\n'),
});

const linked = () => ({
  ...functionOperations(),
  create: () => '{ head: null }',
  declarations: `function push(chain, value) {
    chain.head = { value, next: chain.head };
}
function pop(chain) {
    const node = chain.head;
    chain.head = node.next;
    return node.value;
}
function show(chain) {
    let line = "";
    for (let node = chain.head; node; node = node.next) line += node.value + " ";
    console.log(line);
}`.split('\n'),
});

function objects(style) {
  const { push, pop } = lists(style);
  return {
    ...methodOperations(),
    create: ({ name }) => `new Peg(${quoted(name)})`,
    declarations: `class Peg {
    constructor(name) {
        this.name = name;
        this.items = [];
    }
    put(item) {
        ${push('this.items', 'item')}
    }
    take() {
        return ${pop('this.items').value};
    }
    show() {
        console.log(this.items);
    }
}`.split('\n'),
  };
}

export const storages = { lists, table, structs, linked, objects };
