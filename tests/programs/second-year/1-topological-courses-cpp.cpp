#include <iostream>
#include <list>
#include <map>
#include <string>
#include <vector>

enum class Color { White, Gray, Black };
using Graph = std::map<std::string, std::vector<std::string>>;

bool visit(const Graph& g, const std::string& u, std::map<std::string, Color>& color,
           std::list<std::string>& order)
{
    color[u] = Color::Gray;
    if (auto it = g.find(u); it != g.end()) {
        for (const auto& v : it->second) {
            if (color[v] == Color::Gray) return false;
            if (color[v] == Color::White && !visit(g, v, color, order)) return false;
        }
    }
    color[u] = Color::Black;
    order.push_front(u);
    return true;
}

void plan(const Graph& g)
{
    std::map<std::string, Color> color;
    std::list<std::string> order;
    for (const auto& entry : g) {
        if (color[entry.first] == Color::White && !visit(g, entry.first, color, order)) {
            std::cout << "Cycle in the prerequisites\n";
            return;
        }
    }
    for (const auto& c : order) std::cout << c << ' ';
    std::cout << '\n';
}

int main()
{
    Graph g = {{"CS101", {"CS102", "CS210"}}, {"CS102", {"CS201"}},
               {"MA101", {"CS201"}}, {"CS201", {"CS301"}}};
    plan(g);
    g["CS301"].push_back("CS102");
    plan(g);
}
