#include <iostream>
template <class T>
class Tree {
    struct Node { T item; Node *l, *r; };
    Node* root;
    static Node* clone(const Node* p) { return p ? new Node{p->item, clone(p->l), clone(p->r)} : 0; }
    static void clear(Node* p) { if (p) { clear(p->l); clear(p->r); delete p; } }
    static int count(const Node* p) { return p ? 1 + count(p->l) + count(p->r) : 0; }
    void add(Node*& p, const T& x);
public:
    Tree() : root(0) {}
    Tree(const Tree& o) : root(clone(o.root)) {}
    Tree& operator=(const Tree&) = delete;
    ~Tree() { clear(root); }
    void add(const T& x) { add(root, x); }
    int size() const { return count(root); }
};
template <class T>
void Tree<T>::add(Node*& p, const T& x) {
    if (!p) p = new Node{x, 0, 0};
    else if (x < p->item) add(p->l, x);
    else if (p->item < x) add(p->r, x);
}
int main() {
    Tree<char> a;
    for (const char* p = "banana"; *p; ++p) a.add(*p);
    Tree<char> b(a);
    b.add('z');
    std::cout << a.size() << " " << b.size() << std::endl;
}
