#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> g(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v;
        cin >> u >> v;
        g[u].push_back(v);
        g[v].push_back(u);
    }

    vector<int> sz(n + 1, 1), depth(n + 1);
    auto dfs = [&](auto&& self, int u, int p) -> void {
        for (int v : g[u]) {
            if (v == p) continue;
            depth[v] = depth[u] + 1;
            self(self, v, u);
            sz[u] += sz[v];
        }
    };
    dfs(dfs, 1, 0);

    for (int i = 1; i <= n; i++) cout << sz[i] << " \n"[i == n];
    for (int i = 1; i <= n; i++) cout << depth[i] << " \n"[i == n];
}
