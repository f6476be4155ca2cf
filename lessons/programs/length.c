#include <stdio.h>

typedef struct Node {
    int val;
    struct Node *next;
} Node;

// Counts the nodes from its node on.
int length(Node *node) {
    if (node == NULL) return 0;
    return 1 + length(node->next);
}

int main(void) {
    Node last = {9, NULL};
    Node middle = {4, &last};
    Node head = {7, &middle};
    printf("%d\n", length(&head));
    return 0;
}
