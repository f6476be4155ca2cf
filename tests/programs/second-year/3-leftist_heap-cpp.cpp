#include <iostream>
#include <memory>
#include <utility>
struct Node {
    int key, npl = 0;
    std::unique_ptr<Node> left, right;
    explicit Node(int k) : key{k} {}
};
using Heap = std::unique_ptr<Node>;
int npl(const Heap& h) { return h ? h->npl : -1; }
Heap meld(Heap a, Heap b) {
    if (!a) return b;
    if (!b) return a;
    if (b->key < a->key) std::swap(a, b);
    a->right = meld(std::move(a->right), std::move(b));
    if (npl(a->left) < npl(a->right)) a->left.swap(a->right);
    a->npl = npl(a->right) + 1;
    return a;
}
int main() {
    Heap h;
    for (int k : {8, 3, 10, 1, 6}) h = meld(std::move(h), std::make_unique<Node>(k));
    while (h) {
        std::cout << h->key << '\n';
        h = meld(std::move(h->left), std::move(h->right));
    }
}
