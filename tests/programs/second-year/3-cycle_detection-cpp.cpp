#include <iostream>
#include <vector>
enum class Color { White, Gray, Black };
using Graph = std::vector<std::vector<int>>;

static bool cyclic(const Graph& g, int u, std::vector<Color>& color) {
    color[u] = Color::Gray;
    for (int v : g[u]) {
        if (color[v] == Color::Gray) return true;
        if (color[v] == Color::White && cyclic(g, v, color)) return true;
    }
    color[u] = Color::Black;
    return false;
}
static void report(const Graph& g) {
    std::vector<Color> color(g.size(), Color::White);
    std::cout << (cyclic(g, 0, color) ? "cycle" : "acyclic") << '\n';
}

int main() {
    Graph g{{1, 2}, {3}, {3}, {}};
    report(g);
    g[3].push_back(0);
    report(g);
}
