#include <iostream>
#include <algorithm>

class BST
{
public:
    BST() : m_root(nullptr) {}
    ~BST() { clear(m_root); }
    BST(const BST&) = delete;
    BST& operator=(const BST&) = delete;

    bool add(int key) { return add(m_root, key); }
    bool contains(int key) const { return contains(m_root, key); }
    int height() const { return height(m_root); }
    void preorder() const { preorder(m_root); std::cout << std::endl; }

private:
    struct Node
    {
        int key;
        Node* left = nullptr;
        Node* right = nullptr;
        Node(int k) : key(k) {}
    };
    Node* m_root;

    bool add(Node*& n, int key);
    bool contains(const Node* n, int key) const;
    int height(const Node* n) const;
    void preorder(const Node* n) const;
    void clear(Node* n);
};

bool BST::add(Node*& n, int key)
{
    if (n == nullptr)
    {
        n = new Node(key);
        return true;
    }
    if (key == n->key) return false;
    return add(key < n->key ? n->left : n->right, key);
}

bool BST::contains(const Node* n, int key) const
{
    if (n == nullptr) return false;
    if (key == n->key) return true;
    return key < n->key ? contains(n->left, key) : contains(n->right, key);
}

int BST::height(const Node* n) const
{
    return n ? 1 + std::max(height(n->left), height(n->right)) : 0;
}

void BST::preorder(const Node* n) const
{
    if (!n) return;
    std::cout << n->key << " ";
    preorder(n->left);
    preorder(n->right);
}

void BST::clear(Node* n)
{
    if (!n) return;
    clear(n->left);
    clear(n->right);
    delete n;
}

int main()
{
    BST tree;
    for (int k : {41, 20, 65, 11, 29, 50, 20, 91, 32})
        if (!tree.add(k)) std::cout << "duplicate " << k << std::endl;
    tree.preorder();
    std::cout << "height " << tree.height() << std::endl;
    std::cout << std::boolalpha << tree.contains(29) << " " << tree.contains(30) << std::endl;
}
