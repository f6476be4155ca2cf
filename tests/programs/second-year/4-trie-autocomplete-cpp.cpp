#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

class Trie {
    struct Node {
        std::map<char, std::unique_ptr<Node>> children;
        bool terminal = false;
    };
    std::unique_ptr<Node> root_ = std::make_unique<Node>();

    static void insert(Node& n, std::string_view w) {
        if (w.empty()) { n.terminal = true; return; }
        auto& child = n.children[w.front()];
        if (!child) child = std::make_unique<Node>();
        insert(*child, w.substr(1));
    }
    static void collect(const Node* n, std::string& cur, std::vector<std::string>& out) {
        if (n->terminal) out.emplace_back(cur);
        for (const auto& [ch, next] : n->children) {
            cur.push_back(ch);
            collect(next.get(), cur, out);
            cur.pop_back();
        }
    }
public:
    void insert(std::string_view w) { insert(*root_, w); }
    [[nodiscard]] std::vector<std::string> complete(std::string prefix) const {
        const Node* n = root_.get();
        for (char c : prefix) {
            if (auto it = n->children.find(c); it != n->children.end()) n = it->second.get();
            else return {};
        }
        std::vector<std::string> out;
        collect(n, prefix, out);
        return out;
    }
};

int main() {
    Trie t;
    for (auto w : {"car", "card", "care", "cat", "dog", "do"}) t.insert(w);
    for (auto p : {"car", "d", "x"}) {
        std::cout << p << ':';
        for (auto&& w : t.complete(p)) std::cout << ' ' << w;
        std::cout << '\n';
    }
}
