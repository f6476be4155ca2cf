#include <algorithm>
#include <iostream>
#include <numeric>
#include <tuple>
#include <vector>
class DisjointSets {
    std::vector<int> parent;
public:
    explicit DisjointSets(int n) : parent(n) { std::iota(parent.begin(), parent.end(), 0); }
    int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
    bool unite(int a, int b) {
        a = find(a); b = find(b);
        parent[a] = b;
        return a != b;
    }
};
int main() {
    std::vector<std::tuple<int, int, int>> edges{{4, 0, 1}, {1, 1, 2}, {3, 0, 2}, {7, 2, 3}, {5, 1, 3}};
    std::sort(edges.begin(), edges.end());
    DisjointSets ds(4);
    int total = 0;
    for (auto [w, u, v] : edges)
        if (ds.unite(u, v)) total += w;
    std::cout << "MST weight: " << total << '\n';
}
