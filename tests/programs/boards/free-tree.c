#include <stdio.h>
#include <stdlib.h>

typedef struct tree { char label; struct tree *lchild, *rchild; } Tree;

Tree *make(char label, Tree *l, Tree *r) {
    Tree *t = malloc(sizeof *t);
    t->label = label;
    t->lchild = l;
    t->rchild = r;
    return t;
}

void destroy(Tree *t) {
    if (!t) return;
    destroy(t->lchild);
    destroy(t->rchild);
    printf("%c", t->label);
    free(t);
}

int main(void) {
    destroy(make('A', make('B', make('D', NULL, NULL), NULL), make('C', NULL, NULL)));
    return 0;
}
