// implicit treap, range reverse. AC 0.12s
#include <stdio.h>
#include <stdlib.h>
#include <stdarg.h>

#define DEBUG 0
typedef struct item *pitem;
struct item { int val, pr, sz; char rev; pitem l, r; };
struct item pool[1 << 12], *ptr = pool;

void dbg(const char *fmt, ...) {
    if (!DEBUG) return;
    va_list ap;
    va_start(ap, fmt);
    vfprintf(stderr, fmt, ap);
    va_end(ap);
}
int sz(pitem t) { return t ? t->sz : 0; }
pitem upd(pitem t) { t->sz = sz(t->l) + sz(t->r) + 1; return t; }
void push(pitem t) {
    if (!t->rev) return;
    pitem x = t->l; t->l = t->r; t->r = x;
    if (t->l) t->l->rev ^= 1;
    if (t->r) t->r->rev ^= 1;
    t->rev = 0;
}
void split(pitem t, int k, pitem *a, pitem *b) {
    if (!t) { *a = *b = 0; return; }
    push(t);
    if (sz(t->l) >= k) split(t->l, k, a, &t->l), *b = upd(t);
    else split(t->r, k - sz(t->l) - 1, &t->r, b), *a = upd(t);
}
pitem merge(pitem a, pitem b) {
    if (!a || !b) return a ?: b;
    if (a->pr > b->pr) { push(a); a->r = merge(a->r, b); return upd(a); }
    push(b); b->l = merge(a, b->l); return upd(b);
}
void out(pitem t) {
    if (!t) return;
    push(t); out(t->l); printf("%d ", t->val); out(t->r);
}
signed main() {
    srand(239);
    int n, q; scanf("%d %d", &n, &q);
    pitem root = 0, a, b, c;
    for (int i = 1; i <= n; i++) {
        *ptr = (struct item){i, rand(), 1};
        root = merge(root, ptr++);
    }
    for (int l, r; q-- && scanf("%d %d", &l, &r) == 2;) {
        split(root, r, &a, &c);
        split(a, l - 1, &a, &b);
        dbg("sizes %d %d %d\n", sz(a), sz(b), sz(c));
        b->rev ^= 1;
        root = merge(merge(a, b), c);
    }
    out(root); puts("");
}
