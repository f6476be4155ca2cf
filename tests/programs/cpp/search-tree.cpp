#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

class Tree {
    struct Node {
        string word;
        Node *left = nullptr, *right = nullptr;
        Node(const string& w) : word(w) {}
    };
    Node* root;

    Node* insert(Node* node, const string& word) {
        if (!node) return new Node(word);
        if (word < node->word) node->left = insert(node->left, word);
        else if (word > node->word) node->right = insert(node->right, word);
        return node;
    }
    int print(Node* node, int depth) const {
        if (!node) return 0;
        int l = print(node->left, depth + 1);
        cout << string(depth * 2, ' ') << node->word << endl;
        return 1 + max(l, print(node->right, depth + 1));
    }
    void destroy(Node* node) {
        if (!node) return;
        destroy(node->left);
        destroy(node->right);
        delete node;
    }

public:
    Tree() : root(nullptr) {}
    ~Tree() { destroy(root); }
    void add(const string& word) { root = insert(root, word); }
    int print() const { return print(root, 0); }
};

int main() {
    string words[] = {"mango", "fig", "pear", "apple", "kiwi", "fig", "plum"};
    Tree tree;
    for (const auto& word : words) tree.add(word);
    int height = tree.print();
    cout << "height " << height << endl;
}
