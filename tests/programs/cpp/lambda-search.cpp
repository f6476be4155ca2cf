#include <functional>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    vector<pair<int, int>> edges = {{0, 1}, {0, 2}, {1, 3}, {4, 5}, {2, 3}};
    vector<vector<int>> adj(7);
    for (auto [u, v] : edges) {
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    vector<bool> seen(7, false);
    function<int(int)> dfs = [&](int u) {
        seen[u] = true;
        int size = 1;
        for (int v : adj[u])
            if (!seen[v]) size += dfs(v);
        return size;
    };
    for (int u = 0; u < 7; u++)
        if (!seen[u]) cout << "component of size " << dfs(u) << endl;
}
