#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define DISKS 4

typedef struct {
    int *items;
    int top;
} Stack;

Stack *create(int capacity) {
    Stack *s = (Stack *)malloc(sizeof(Stack));
    s->items = malloc(capacity * sizeof(int));
    s->top = -1;
    return s;
}

void push(Stack *s, int disk) {
    assert(s->top < 0 || s->items[s->top] > disk);
    s->items[++s->top] = disk;
}

int pop(Stack *s) {
    return s->items[s->top--];
}

void hanoi(int n, Stack *source, Stack *target, Stack *spare) {
    if (n == 0)
        return;
    hanoi(n - 1, source, spare, target);
    push(target, pop(source));
    hanoi(n - 1, spare, target, source);
}

int main(void) {
    Stack *a = create(DISKS), *b = create(DISKS), *c = create(DISKS);
    for (int disk = DISKS; disk >= 1; disk--)
        push(a, disk);
    hanoi(DISKS, a, c, b);
    printf("The last peg holds:");
    while (c->top >= 0)
        printf(" [%d]", pop(c));
    putchar('\n');
    return EXIT_SUCCESS;
}
