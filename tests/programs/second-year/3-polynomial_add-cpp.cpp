#include <iostream>
using namespace std;
struct Term {
    int coef, exp;
    Term* link;
    Term(int c, int e, Term* n = NULL) { coef = c; exp = e; link = n; }
    ~Term() { delete link; }
};
typedef Term* Poly;
Poly add(Poly p, Poly q) {
    if (!p && !q) return NULL;
    if (!q || (p && p->exp > q->exp)) return new Term(p->coef, p->exp, add(p->link, q));
    if (!p || q->exp > p->exp) return new Term(q->coef, q->exp, add(p, q->link));
    return new Term(p->coef + q->coef, p->exp, add(p->link, q->link));
}
int main() {
    Poly a = new Term(3, 4, new Term(2, 2, new Term(1, 0)));
    Poly b = new Term(5, 3, new Term(4, 2));
    Poly c = add(a, b);
    for (Poly t = c; t; t = t->link)
        cout << t->coef << "x^" << t->exp << (t->link ? " + " : "\n");
    delete a;
    delete b;
    delete c;
    return 0;
}
