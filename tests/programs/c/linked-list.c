#include <stdio.h>
#include <stdlib.h>

typedef struct node {
    int data;
    struct node *next;
} Node;

void append(Node **head, int value) {
    if (*head == NULL) {
        *head = calloc(1, sizeof(Node));
        (*head)->data = value;
    } else {
        append(&(*head)->next, value);
    }
}

Node *reverse(Node *head) {
    if (!head || !head->next) return head;
    Node *rest = reverse(head->next);
    head->next->next = head;
    head->next = NULL;
    return rest;
}

void print(const Node *head) {
    if (head == NULL) { puts("NULL"); return; }
    printf("%d, ", head->data);
    print(head->next);
}

void destroy(Node *head) {
    if (head) { destroy(head->next); free(head); }
}

int main() {
    int values[] = {12, 7, 45, 30, 8};
    Node *list = NULL;
    for (size_t i = 0; i < sizeof(values) / sizeof(values[0]); i++)
        append(&list, values[i]);
    print(list);
    list = reverse(list);
    print(list);
    destroy(list);
    return 0;
}
