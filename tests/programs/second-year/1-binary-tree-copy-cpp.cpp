#include <iostream>
using namespace std;

template <class T>
class BinaryTree {
    struct Node {
        T info;
        Node *llink, *rlink;
    };
    Node *root;

    Node *copyTree(const Node *p);
    Node *fromArray(const T a[], int i, int n) {
        if (i >= n) return 0;
        Node *p = new Node;
        p->info = a[i];
        p->llink = fromArray(a, 2 * i + 1, n);
        p->rlink = fromArray(a, 2 * i + 2, n);
        return p;
    }
    void mirror(Node *p) {
        if (!p) return;
        swap(p->llink, p->rlink);
        mirror(p->llink);
        mirror(p->rlink);
    }
    void inorder(Node *p, void (*visit)(const T &)) const {
        if (!p) return;
        inorder(p->llink, visit);
        visit(p->info);
        inorder(p->rlink, visit);
    }
    void destroy(Node *p) {
        if (p) { destroy(p->llink); destroy(p->rlink); delete p; }
    }
    BinaryTree &operator=(const BinaryTree &);  // not allowed

public:
    BinaryTree(const T a[], int n) { root = fromArray(a, 0, n); }
    BinaryTree(const BinaryTree<T> &other) { root = copyTree(other.root); }
    ~BinaryTree() { destroy(root); }
    void mirror() { mirror(root); }
    void inorder(void (*visit)(const T &)) const { inorder(root, visit); cout << endl; }
};

template <class T>
typename BinaryTree<T>::Node *BinaryTree<T>::copyTree(const Node *p) {
    if (p == 0) return 0;
    Node *q = new Node;
    q->info = p->info;
    q->llink = copyTree(p->llink);
    q->rlink = copyTree(p->rlink);
    return q;
}

void print(const char &c) { cout << c << ' '; }

int main() {
    BinaryTree<char> first("ABCDEF", 6);
    BinaryTree<char> second(first);
    second.mirror();
    first.inorder(print);
    second.inorder(print);
    return 0;
}
