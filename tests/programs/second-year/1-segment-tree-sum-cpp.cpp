#include <cstdio>
typedef long long ll;
const int MAXN = 100;
ll a[MAXN], t[4 * MAXN];

void build(int v, int l, int r) {
    if (l == r) { t[v] = a[l]; return; }
    int m = (l + r) >> 1;
    build(v << 1, l, m);
    build(v << 1 | 1, m + 1, r);
    t[v] = t[v << 1] + t[v << 1 | 1];
}
void update(int v, int l, int r, int p, ll x) {
    if (l == r) { t[v] = x; return; }
    int m = (l + r) >> 1;
    if (p <= m) update(v << 1, l, m, p, x);
    else update(v << 1 | 1, m + 1, r, p, x);
    t[v] = t[v << 1] + t[v << 1 | 1];
}
ll query(int v, int l, int r, int ql, int qr) {
    if (qr < l || r < ql) return 0;
    if (ql <= l && r <= qr) return t[v];
    int m = (l + r) >> 1;
    return query(v << 1, l, m, ql, qr) + query(v << 1 | 1, m + 1, r, ql, qr);
}
int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%lld", a + i);
    build(1, 1, n);
    while (q--) {
        char op[4]; int x, y;
        scanf("%s %d %d", op, &x, &y);
        if (op[0] == 'U') update(1, 1, n, x, y);
        else printf("%lld\n", query(1, 1, n, x, y));
    }
    return 0;
}
