#include <iostream>
using namespace std;

struct node {
    int key;
    node *left, *right;
};
node* insert(node* t, int k) {
    if (t == NULL) {
        t = new node;
        t->key = k;
        t->left = t->right = NULL;
    } else if (k < t->key) t->left = insert(t->left, k);
    else t->right = insert(t->right, k);
    return t;
}
node* erase(node* t, int k) {
    if (t == NULL) return NULL;
    if (k < t->key) t->left = erase(t->left, k);
    else if (k > t->key) t->right = erase(t->right, k);
    else if (t->left && t->right) {
        node* s = t->right;
        while (s->left) s = s->left;
        t->key = s->key;
        t->right = erase(t->right, s->key);
    } else {
        node* child = t->left ? t->left : t->right;
        delete t;
        return child;
    }
    return t;
}
void inorder(node* t) {
    if (!t) return;
    inorder(t->left);
    cout << t->key << " ";
    inorder(t->right);
}
int main() {
    int a[] = {50, 30, 70, 20, 60};
    node* root = NULL;
    for (int i = 0; i < 5; i++) root = insert(root, a[i]);
    while (root) {
        inorder(root);
        cout << endl;
        root = erase(root, root->key);
    }
    return 0;
}
