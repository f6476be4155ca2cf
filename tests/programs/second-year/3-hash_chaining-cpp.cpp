#include <cstdio>
#include <cstdlib>
#define SIZE 5
typedef struct cell {
    int key;
    struct cell *next;
} Cell;
Cell *table[SIZE];
void append(Cell **p, int key) {
    if (*p == NULL) {
        *p = (Cell *)malloc(sizeof(Cell));
        (*p)->key = key;
        (*p)->next = NULL;
    } else append(&(*p)->next, key);
}
void drain(Cell *p) {
    if (!p) { puts(" /"); return; }
    printf(" %d", p->key);
    drain(p->next);
    free(p);
}
int main() {
    int keys[] = {12, 7, 25, 17, 9, 30}, i;
    for (i = 0; i < 6; i++) append(&table[keys[i] % SIZE], keys[i]);
    for (i = 0; i < SIZE; i++) { printf("[%d]", i); drain(table[i]); }
    return 0;
}
