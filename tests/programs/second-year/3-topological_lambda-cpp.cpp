#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <set>
#include <string>
#include <vector>
int main() {
    std::map<std::string, std::vector<std::string>> g{
        {"intro", {"structures", "systems"}},
        {"structures", {"algorithms"}},
        {"math", {"algorithms"}},
        {"systems", {}},
        {"algorithms", {}}};
    std::set<std::string> seen;
    std::list<std::string> order;
    std::function<void(const std::string&)> visit = [&](const std::string& u) {
        if (!seen.insert(u).second) return;
        for (const auto& v : g.at(u)) visit(v);
        order.push_front(u);
    };
    for (const auto& entry : g) visit(entry.first);
    for (const auto& c : order) std::cout << c << '\n';
    return 0;
}
