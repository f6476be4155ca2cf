#include <iostream>
using namespace std;

struct TreeNode {
    int key;
    TreeNode *left, *right;
    TreeNode(int k) : key(k), left(nullptr), right(nullptr) {}
};

void insert(TreeNode*& node, int key) {
    if (node == nullptr) node = new TreeNode(key);
    else if (key < node->key) insert(node->left, key);
    else insert(node->right, key);
}

int main() {
    TreeNode* root = nullptr;
    int keys[] = {8, 3, 10, 1, 6, 14};
    for (int key : keys) insert(root, key);
    cout << root->left->right->key << endl;
}
