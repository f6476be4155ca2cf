#include <bits/stdc++.h>
using namespace std;
const int MAXN = 1e3 + 10;
struct Edge { int to, nxt; } e[MAXN << 1];
int head[MAXN], tot, dfn[MAXN], low[MAXN], stk[MAXN], top, tim, scc;
bitset<MAXN> ins;
void add(int u, int v) { e[++tot] = (Edge){v, head[u]}; head[u] = tot; }
void tarjan(int u) {
    dfn[u] = low[u] = ++tim;
    stk[++top] = u, ins[u] = 1;
    for (int i = head[u]; i; i = e[i].nxt) {
        int v = e[i].to;
        if (!dfn[v]) tarjan(v), low[u] = min(low[u], low[v]);
        else if (ins[v]) low[u] = min(low[u], dfn[v]);
    }
    if (dfn[u] == low[u]) {
        cout << "SCC " << ++scc << ":";
        int y;
        do { y = stk[top--]; ins.reset(y); cout << ' ' << y; } while (y != u);
        cout << '\n';
    }
}
int main() {
    int n, m; cin >> n >> m;
    for (int i = 1, u, v; i <= m; ++i) cin >> u >> v, add(u, v);
    for (int i = 1; i <= n; ++i) if (!dfn[i]) tarjan(i);
    return 0;
}
