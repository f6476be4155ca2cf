// These are written so that they are C++ too.
import { CAPACITY, functionOperations, padded, tableOperations } from '../common.js';

const byPointer = (type) => ({
  ...functionOperations(),
  type,
  parameterType: `${type} *`,
  create: () => '{0}',
  refer: (place) => `&${place}`,
});

const table = () => ({
  ...tableOperations,
  createAll: (disks) => [
    `int cells[3][${CAPACITY}]${disks.length ? ` = {{${padded(disks)}}}` : ''};`,
    `int height[3] = {${disks.length}, 0, 0};`,
  ],
  show: (peg) => [
    `for (int j = 0; j < height[${peg}]; j++) printf("%d ", cells[${peg}][j]);`,
    'printf("\\n");',
  ],
});

const structs = () => ({
  ...byPointer('struct Pile'),
  declarations: `struct Pile {
    int top;
    int cells[${CAPACITY}];
};
void push(struct Pile *pile, int value) {
    pile->cells[pile->top++] = value;
}
int pop(struct Pile *pile) {
    return pile->cells[--pile->top];
}
void show(struct Pile *pile) {
    for (int j = 0; j < pile->top; j++) printf("%d ", pile->cells[j]);
    printf("\\n");
}`.split('\n'),
});

const linked = () => ({
  ...byPointer('Link'),
  create: () => 'NULL',
  declarations: `typedef struct Node {
    int value;
    struct Node *next;
} Node;
typedef Node *Link;
void push(Link *head, int value) {
    Node *node = (Node *) malloc(sizeof(Node));
    node->value = value;
    node->next = *head;
    *head = node;
}
int pop(Link *head) {
    Node *node = *head;
    int value = node->value;
    *head = node->next;
    free(node);
    return value;
}
void show(Link *head) {
    for (Node *node = *head; node != NULL; node = node->next) printf("%d ", node->value);
    printf("\\n");
}`.split('\n'),
});

export const storages = { table, structs, linked };
