#include <algorithm>
#include <iostream>
using namespace std;

struct Node {
    int key;
    Node *left, *right;
};

// Counts the levels from its node down.
int height(Node *node) {
    if (node == nullptr) return 0;
    int left = height(node->left);
    int right = height(node->right);
    return 1 + max(left, right);
}

int main() {
    Node one = {1, nullptr, nullptr};
    Node three = {3, nullptr, nullptr};
    Node two = {2, &one, &three};
    Node five = {5, nullptr, nullptr};
    Node root = {4, &two, &five};
    cout << height(&root) << endl;
}
