#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int key;
    struct Node *next;
} Node;

// Reverses the list from head on.
Node *reverse(Node *head) {
    if (!head || !head->next) return head;
    Node *rest = reverse(head->next);
    head->next->next = head;
    head->next = NULL;
    return rest;
}

int main(void) {
    Node *list = NULL;
    for (int key = 5; key > 0; key--) {
        Node *node = malloc(sizeof(Node));
        node->key = key;
        node->next = list;
        list = node;
    }
    list = reverse(list);
    for (Node *p = list; p; p = p->next) {
        printf("%d\n", p->key);
    }
    return 0;
}
