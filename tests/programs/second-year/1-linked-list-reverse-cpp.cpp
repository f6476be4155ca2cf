#include <stdio.h>
#include <stdlib.h>

typedef struct LNode {
    int data;
    struct LNode *next;
} LNode, *LinkList;

void Append(LinkList &L, int e) {
    if (L == NULL) {
        L = (LinkList)malloc(sizeof(LNode));
        L->data = e;
        L->next = NULL;
    } else
        Append(L->next, e);
}

LinkList Reverse(LinkList L) {
    if (!L || !L->next) return L;
    LinkList h = Reverse(L->next);
    L->next->next = L;
    L->next = NULL;
    return h;
}

void DeleteX(LinkList &L, int x) {
    LNode *p;
    if (L == NULL) return;
    if (L->data == x) {
        p = L;
        L = L->next;
        free(p);
        DeleteX(L, x);
    } else
        DeleteX(L->next, x);
}

void Print(LinkList L) {
    for (; L; L = L->next) printf("%d -> ", L->data);
    printf("NULL\n");
}

int main() {
    LinkList L = NULL;
    int a[7] = {3, 1, 4, 1, 5, 9, 2};
    for (int i = 0; i < 7; i++) Append(L, a[i]);
    Print(L);
    L = Reverse(L);
    Print(L);
    DeleteX(L, 1);
    Print(L);
    return 0;
}
