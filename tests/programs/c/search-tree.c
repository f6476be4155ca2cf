#include <stdio.h>
#include <stdlib.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum order { PRE, IN, POST };
struct tree { int key; struct tree *left, *right; };

struct tree *insert(struct tree *t, int key)
{
    if (t == NULL) {
        t = (struct tree *) malloc(sizeof(struct tree));
        t->key = key;
        t->left = t->right = NULL;
    } else if (key < t->key)
        t->left = insert(t->left, key);
    else
        t->right = insert(t->right, key);
    return t;
}

void walk(struct tree *t, enum order o)
{
    if (!t) return;
    if (o == PRE) printf("%4d", t->key);
    walk(t->left, o);
    if (o == IN) printf("%4d", t->key);
    walk(t->right, o);
    if (o == POST) printf("%4d", t->key);
}

int height(struct tree *t) { return t ? 1 + MAX(height(t->left), height(t->right)) : 0; }

int main()
{
    const char *names[] = { "preorder", "inorder", "postorder" };
    struct tree *root = NULL;
    int key;
    while (scanf("%d", &key) == 1) root = insert(root, key);
    for (int o = PRE; o <= POST; o++) {
        printf("%-10s", names[o]);
        walk(root, o);
        printf("\n");
    }
    printf("height %d\n", height(root));
    return 0;
}
