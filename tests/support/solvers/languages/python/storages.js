import { CAPACITY, functionOperations, methodOperations, padded, quoted } from '../common.js';

const lists = ({ top }) => ({
  takesDisks: true,
  create: ({ disks }) => `[${disks.join(', ')}]`,
  push: (peg, disk) => [top === 'first' ? `${peg}.insert(0, ${disk})` : `${peg}.append(${disk})`],
  pop: (peg) => ({ value: `${peg}.pop(${top === 'first' ? 0 : ''})` }),
  show: (peg) => [`print(${peg})`],
});

const stacks = ({ top }) => ({
  ...lists({ top }),
  ...(top === 'first' && {
    push: (peg, disk) => [`${peg}.appendleft(${disk})`],
    pop: (peg) => ({ value: `${peg}.popleft()` }),
  }),
  declarations: ['from collections import deque'],
  create: ({ disks }) => `deque(${disks.length ? `[${disks.join(', ')}]` : ''})`,
});

const table = () => ({
  takesDisks: true,
  createAll: (disks) => [
    `cells = [[${padded(disks)}], [0] * ${CAPACITY}, [0] * ${CAPACITY}]`,
    `height = [${disks.length}, 0, 0]`,
  ],
  push: (peg, disk) => [`cells[${peg}][height[${peg}]] = ${disk}`, `height[${peg}] += 1`],
  pop: (peg) => ({ before: [`height[${peg}] -= 1`], value: `cells[${peg}][height[${peg}]]` }),
  show: (peg) => [`print(cells[${peg}][:height[${peg}]])`],
});

const structs = () => ({
  ...functionOperations(''),
  create: () => `{"cells": [0] * ${CAPACITY}, "top": -1}`,
  declarations: `def push(peg, disk):
    peg["top"] += 1
    peg["cells"][peg["top"]] = disk

def pop(peg):
    peg["top"] -= 1
    return peg["cells"][peg["top"] + 1]

def show(peg):
    print(peg["cells"][:peg["top"] + 1])`.split('\n'),
});

const linked = () => ({
  ...functionOperations(''),
  create: () => 'Chain()',
  declarations: `class Node:
    def __init__(self, value, below):
        self.value = value
        self.below = below

class Chain:
    def __init__(self):
        self.head = None

def push(chain, value):
    chain.head = Node(value, chain.head)

def pop(chain):
    node = chain.head
    chain.head = node.below
    return node.value

def show(chain):
    node = chain.head
    while node:
        print(node.value, end=" ")
        node = node.below
    print()`.split('\n'),
});

function objects(style) {
  const { push, pop } = lists(style);
  return {
    ...methodOperations(''),
    create: ({ name }) => `Peg(${quoted(name)})`,
    declarations: `class Peg:
    def __init__(self, name):
        self.name = name
        self.items = []

    def put(self, item):
        ${push('self.items', 'item')}

    def take(self):
        return ${pop('self.items').value}

    def show(self):
        print(self.items)`.split('\n'),
  };
}

export const storages = { lists, stacks, table, structs, linked, objects };
