#include <iostream>
#include <vector>
using namespace std;

// Every vertex has two neighbours, so the lists are all of one length.
vector<vector<int>> adj = {{1, 4}, {0, 2}, {1, 3}, {2, 4}, {3, 0}};
vector<bool> visited(5, false);

void dfs(int u) {
    visited[u] = true;
    cout << u << " ";
    for (int v : adj[u])
        if (!visited[v]) dfs(v);
}

int main() {
    dfs(0);
}
