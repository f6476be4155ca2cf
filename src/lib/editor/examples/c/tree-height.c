#include <stdio.h>

typedef struct Node {
    int key;
    struct Node *left, *right;
} Node;

// Counts the levels from its node down.
int height(Node *node) {
    if (node == NULL) return 0;
    int left = height(node->left);
    int right = height(node->right);
    return 1 + (left > right ? left : right);
}

int main(void) {
    Node one = {1, NULL, NULL};
    Node three = {3, NULL, NULL};
    Node two = {2, &one, &three};
    Node five = {5, NULL, NULL};
    Node root = {4, &two, &five};
    printf("%d\n", height(&root));
    return 0;
}
