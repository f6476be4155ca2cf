#include <cstdio>
typedef long long ll;
const int N = 6;
int a[N] = {1, 3, 5, 7, 9, 11};
ll tree[4 * N];
void build(int p, int l, int r) {
    if (l == r) { tree[p] = a[l]; return; }
    int m = (l + r) >> 1;
    build(p << 1, l, m);
    build(p << 1 | 1, m + 1, r);
    tree[p] = tree[p << 1] + tree[p << 1 | 1];
}
ll query(int p, int l, int r, int x, int y) {
    if (y < l || r < x) return 0;
    if (x <= l && r <= y) return tree[p];
    int m = (l + r) >> 1;
    return query(p << 1, l, m, x, y) + query(p << 1 | 1, m + 1, r, x, y);
}
int main() {
    build(1, 0, N - 1);
    int x, y;
    while (scanf("%d %d", &x, &y) == 2)
        printf("sum[%d..%d] = %lld\n", x, y, query(1, 0, N - 1, x, y));
    return 0;
}
