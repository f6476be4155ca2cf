#include <stdio.h>
#include <stdlib.h>

struct Node {
    int data;
    struct Node *next;
};

void push(struct Node **head_ref, int new_data) {
    struct Node *new_node = (struct Node *)malloc(sizeof(struct Node));
    new_node->data = new_data;
    new_node->next = *head_ref;
    *head_ref = new_node;
}

void printReverse(struct Node *head) {
    if (head == NULL) return;
    printReverse(head->next);
    printf("%d ", head->data);
}

int main() {
    struct Node *head = NULL;
    for (int i = 4; i >= 1; i--) push(&head, i);
    printReverse(head);
    return 0;
}
