#include <bits/stdc++.h>
using namespace std;

struct Node
{
    int key;
    Node *left, *right;
};

Node *newNode(int k)
{
    Node *t = new Node();
    t->key = k;
    return t;
}

Node *lca(Node *root, int a, int b)
{
    if (!root || root->key == a || root->key == b)
        return root;
    Node *l = lca(root->left, a, b);
    Node *r = lca(root->right, a, b);
    if (l && r)
        return root;
    return l ? l : r;
}

// first = diameter, second = height
pair<int, int> diameter(Node *root)
{
    if (root == nullptr)
        return {0, 0};
    pair<int, int> l = diameter(root->left);
    pair<int, int> r = diameter(root->right);
    pair<int, int> ans;
    ans.first = max(l.second + r.second + 1, max(l.first, r.first));
    ans.second = max(l.second, r.second) + 1;
    return ans;
}

int main()
{
    Node *root = newNode(1);
    root->left = newNode(2);
    root->right = newNode(3);
    root->left->left = newNode(4);
    root->left->right = newNode(5);
    root->left->right->left = newNode(8);
    root->right->right = newNode(7);
    cout << "LCA(4, 8) = " << lca(root, 4, 8)->key << endl;
    cout << "LCA(5, 7) = " << lca(root, 5, 7)->key << endl;
    cout << "Diameter = " << diameter(root).first << endl;
    return 0;
}
