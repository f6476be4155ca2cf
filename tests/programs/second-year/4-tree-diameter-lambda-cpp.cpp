#include <bits/stdc++.h>
using namespace std;
#define sz(x) int((x).size())

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n;
  cin >> n;
  vector g(n, vector<pair<int, int>>());
  for (int i = 1; i < n; i++) {
    int u, v, w;
    cin >> u >> v >> w;
    g[u].emplace_back(v, w);
    g[v].push_back({u, w});
  }
  vector<int64_t> d(n);
  function<void(int, int)> dfs = [&](int u, int p) {
    for (auto e : g[u]) if (e.first != p) d[e.first] = d[u] + e.second, dfs(e.first, u);
  };
  dfs(0, -1);
  int a = max_element(d.begin(), d.end()) - d.begin();
  fill(d.begin(), d.end(), 0);
  dfs(a, -1);
  auto leaves = [&](auto&& self, int u, int p) -> int {
    int r = sz(g[u]) == 1;
    for (auto& [v, _] : g[u]) if (v != p) r += self(self, v, u);
    return r;
  };
  cout << *max_element(d.begin(), d.end()) << ' ' << leaves(leaves, 0, -1) << '\n';
}
