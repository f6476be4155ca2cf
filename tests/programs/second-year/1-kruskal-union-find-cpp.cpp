#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

struct Edge {
    int u, v, w;
    bool operator<(const Edge& other) const { return w < other.w; }
};

struct DSU {
    vector<int> parent, rank;
    DSU(int n) : parent(n), rank(n, 0) { iota(parent.begin(), parent.end(), 0); }
    int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
    bool unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (rank[a] < rank[b]) swap(a, b);
        parent[b] = a;
        if (rank[a] == rank[b]) rank[a]++;
        return true;
    }
};

int main() {
    vector<Edge> edges{{0, 1, 7}, {0, 3, 5}, {1, 2, 8}, {1, 3, 9}, {2, 4, 4},
                       {3, 4, 15}, {3, 5, 6}, {4, 5, 10}, {1, 4, 3}};
    sort(edges.begin(), edges.end());
    DSU dsu(6);
    int total = 0;
    for (const Edge& e : edges)
        if (dsu.unite(e.u, e.v)) {
            cout << e.u << " - " << e.v << " : " << e.w << '\n';
            total += e.w;
        }
    cout << "MST weight " << total << '\n';
}
