#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int data;
    struct Node* next;
} Node;

void push(Node** head_ref, int value) {
    Node* n = (Node*)malloc(sizeof(Node));
    n->data = value;
    n->next = *head_ref;
    *head_ref = n;
}

Node* reverse(Node* head) {
    if (head == NULL || head->next == NULL)
        return head;
    Node* rest = reverse(head->next);
    head->next->next = head; // hook myself on the end
    head->next = NULL;
    return rest;
}

void print(Node* head) {
    if (!head) {
        puts("NULL");
        return;
    }
    printf("%d -> ", head->data);
    print(head->next);
}

int main() {
    Node* head = NULL;
    for (int i = 1; i <= 6; i++) push(&head, i * i);
    print(head);
    head = reverse(head);
    print(head);
    while (head) {
        Node* tmp = head;
        head = head->next;
        free(tmp);
    }
    return 0;
}
