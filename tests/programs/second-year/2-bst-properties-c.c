#include <assert.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define key(t)   ((t)->key)
#define left(t)  ((t)->left)
#define right(t) ((t)->right)

typedef struct Node *Tree;
typedef struct Node { int key; Tree left, right; } Node;

// balanced tree from a sorted array
Tree fromSorted(int a[], int lo, int hi) {
   if (lo > hi) return NULL;
   int mid = (lo + hi) / 2;
   Tree t = malloc(sizeof(Node));
   assert(t != NULL);
   key(t) = a[mid];
   left(t) = fromSorted(a, lo, mid - 1);
   right(t) = fromSorted(a, mid + 1, hi);
   return t;
}

bool isBST(Tree t, int min, int max) {
   return t == NULL || (min < key(t) && key(t) < max &&
          isBST(left(t), min, key(t)) && isBST(right(t), key(t), max));
}

int leaves(Tree t) {
   if (t == NULL) return 0;
   if (!left(t) && !right(t)) return 1;
   return leaves(left(t)) + leaves(right(t));
}

Tree lca(Tree t, int a, int b) {
   if (b < key(t)) return lca(left(t), a, b);
   if (a > key(t)) return lca(right(t), a, b);
   return t;
}

void mirror(Tree t) {
   if (t != NULL) {
      Tree old = left(t);
      mirror(left(t) = right(t));
      mirror(right(t) = old);
   }
}

int main(void) {
   int a[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29};
   Tree t = fromSorted(a, 0, 9);
   printf("leaves: %d, lca(13,29): %d\n", leaves(t), lca(t, 13, 29)->key);
   printf("BST? %d\n", isBST(t, INT_MIN, INT_MAX));
   mirror(t);
   printf("BST after mirror? %d\n", isBST(t, INT_MIN, INT_MAX));
   return 0;
}
