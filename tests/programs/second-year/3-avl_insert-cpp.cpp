#include <algorithm>
#include <iostream>
struct Avl {
    int v, h = 1;
    Avl *l = nullptr, *r = nullptr;
    explicit Avl(int x) : v(x) {}
    ~Avl() { delete l; delete r; }
};
int height(Avl* t) { return t ? t->h : 0; }
void fix(Avl* t) { t->h = 1 + std::max(height(t->l), height(t->r)); }
void rotateRight(Avl*& t) {
    Avl* k = t->l;
    t->l = k->r; k->r = t;
    fix(t); fix(k); t = k;
}
void rotateLeft(Avl*& t) {
    Avl* k = t->r;
    t->r = k->l; k->l = t;
    fix(t); fix(k); t = k;
}
void insert(Avl*& t, int x) {
    if (!t) { t = new Avl(x); return; }
    insert(x < t->v ? t->l : t->r, x);
    fix(t);
    int balance = height(t->l) - height(t->r);
    if (balance > 1) {
        if (x >= t->l->v) rotateLeft(t->l);
        rotateRight(t);
    } else if (balance < -1) {
        if (x < t->r->v) rotateRight(t->r);
        rotateLeft(t);
    }
}
int main() {
    Avl* root = nullptr;
    for (int x : {10, 20, 30, 40, 50, 25}) {
        insert(root, x);
        std::cout << "root " << root->v << " height " << root->h << '\n';
    }
    delete root;
}
