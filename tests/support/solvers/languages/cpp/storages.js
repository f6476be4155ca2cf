import { storages as cStorages } from '../c/storages.js';
import { methodOperations, quoted } from '../common.js';

const byReference = (type) => ({ type, parameterType: `${type} &`, create: () => `${type}()` });

const lists = ({ top }) => ({
  ...byReference('vector<int>'),
  push: (peg, disk) => [
    top === 'first' ? `${peg}.insert(${peg}.begin(), ${disk});` : `${peg}.push_back(${disk});`,
  ],
  pop: (peg) =>
    top === 'first'
      ? { value: `${peg}.front()`, after: [`${peg}.erase(${peg}.begin());`] }
      : { value: `${peg}.back()`, after: [`${peg}.pop_back();`] },
  show: (peg) => [`for (int item : ${peg}) cout << item << " ";`, 'cout << endl;'],
});

const stacks = () => ({
  ...byReference('stack<int>'),
  push: (peg, disk) => [`${peg}.push(${disk});`],
  pop: (peg) => ({ value: `${peg}.top()`, after: [`${peg}.pop();`] }),
  show: (peg) => [
    `for (stack<int> rest = ${peg}; !rest.empty(); rest.pop()) cout << rest.top() << " ";`,
    'cout << endl;',
  ],
});

function objects(style) {
  const { push, pop, show } = lists(style);
  const { value, after } = pop('items');
  return {
    ...byReference('Peg'),
    ...methodOperations(),
    create: ({ name }) => `Peg(${quoted(name)})`,
    declarations: `class Peg {
    vector<int> items;
public:
    string name;
    Peg(string label) : name(label) {}
    void put(int item) {
        ${push('items', 'item')}
    }
    int take() {
        int item = ${value};
        ${after}
        return item;
    }
    void show() {
        ${show('items').join('\n        ')}
    }
};`.split('\n'),
  };
}

export const storages = { lists, stacks, ...cStorages, objects };
