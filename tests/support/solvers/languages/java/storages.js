import {
  CAPACITY,
  functionOperations,
  methodOperations,
  padded,
  quoted,
  tableOperations,
} from '../common.js';

const show = (peg) => [`System.out.println(${peg});`];

const lists = ({ top }) => ({
  type: 'ArrayList<Integer>',
  create: () => 'new ArrayList<Integer>()',
  push: (peg, disk) => [`${peg}.add(${top === 'first' ? '0, ' : ''}${disk});`],
  pop: (peg) => ({ value: `${peg}.remove(${top === 'first' ? 0 : `${peg}.size() - 1`})` }),
  show,
});

function stacks({ top }) {
  const type = top === 'first' ? 'ArrayDeque<Integer>' : 'Stack<Integer>';
  return {
    type,
    create: () => `new ${type}()`,
    push: (peg, disk) => [`${peg}.push(${disk});`],
    pop: (peg) => ({ value: `${peg}.pop()` }),
    show,
  };
}

const table = () => ({
  ...tableOperations,
  createAll: (disks) => [
    `static int[][] cells = {{${padded(disks)}}, new int[${CAPACITY}], new int[${CAPACITY}]};`,
    `static int[] height = {${disks.length}, 0, 0};`,
  ],
  show: (peg) => show(`Arrays.toString(Arrays.copyOf(cells[${peg}], height[${peg}]))`),
});

const structs = () => ({
  ...functionOperations(),
  type: 'Pile',
  create: () => 'new Pile()',
  declarations: `static class Pile {
    int[] cells = new int[${CAPACITY}];
    int top = -1;
}
static void push(Pile pile, int value) {
    pile.cells[++pile.top] = value;
}
static int pop(Pile pile) {
    return pile.cells[pile.top--];
}
static void show(Pile pile) {
    for (int j = 0; j <= pile.top; j++) System.out.print(pile.cells[j] + " ");
    System.out.println();
}`.split('\n'),
});

const linked = () => ({
  ...functionOperations(),
  type: 'Chain',
  create: () => 'new Chain()',
  declarations: `static class Node {
    int value;
    Node next;
}
static class Chain {
    Node head;
}
static void push(Chain chain, int value) {
    Node node = new Node();
    node.value = value;
    node.next = chain.head;
    chain.head = node;
}
static int pop(Chain chain) {
    Node node = chain.head;
    chain.head = node.next;
    return node.value;
}
static void show(Chain chain) {
    for (Node node = chain.head; node != null; node = node.next) System.out.print(node.value + " ");
    System.out.println();
}`.split('\n'),
});

function objects(style) {
  const { push, pop } = lists(style);
  return {
    ...methodOperations(),
    type: 'Peg',
    create: ({ name }) => `new Peg(${quoted(name)})`,
    declarations: `static class Peg {
    String name;
    private List<Integer> items = new ArrayList<>();
    Peg(String name) {
        this.name = name;
    }
    void put(int item) {
        ${push('items', 'item')}
    }
    int take() {
        return ${pop('items').value};
    }
    void show() {
        ${show('items')}
    }
}`.split('\n'),
  };
}

export const storages = { lists, stacks, table, structs, linked, objects };
