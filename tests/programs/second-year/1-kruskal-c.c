#include <stdio.h>
#include <stdlib.h>

typedef struct { int u, v, w; } Edge;
Edge e[100];
int fa[100], n, m;

int find(int x) { return fa[x] == x ? x : (fa[x] = find(fa[x])); }

int cmp(const void *a, const void *b) {
    return ((const Edge *)a)->w - ((const Edge *)b)->w;
}

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) fa[i] = i;
    for (int i = 0; i < m; i++) scanf("%d%d%d", &e[i].u, &e[i].v, &e[i].w);
    qsort(e, m, sizeof(Edge), cmp);
    int ans = 0;
    for (int i = 0; i < m; i++) {
        int x = find(e[i].u), y = find(e[i].v);
        if (x == y) continue;
        fa[x] = y;
        ans += e[i].w;
        printf("%d-%d (%d)\n", e[i].u, e[i].v, e[i].w);
    }
    printf("%d\n", ans);
    return 0;
}
