#include <bits/stdc++.h>
using namespace std;
vector<int> adj[20];
bool vis[20];
void dfs(int u) {
    vis[u] = true;
    cout << u << ' ';
    for (int v : adj[u])
        if (!vis[v]) dfs(v);
}
int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, m, cnt = 0;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    for (int i = 1; i <= n; i++)
        if (!vis[i]) { dfs(i); cnt++; cout << '\n'; }
    cout << cnt << " components\n";
}
