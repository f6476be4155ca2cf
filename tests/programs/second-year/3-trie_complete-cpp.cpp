#include <iostream>
#include <map>
#include <memory>
#include <string>
struct Trie {
    bool end = false;
    std::map<char, std::unique_ptr<Trie>> next;
    void add(const std::string& w, std::size_t i = 0) {
        if (i == w.size()) { end = true; return; }
        auto& child = next[w[i]];
        if (!child) child = std::make_unique<Trie>();
        child->add(w, i + 1);
    }
    void list(const std::string& prefix) const {
        if (end) std::cout << prefix << '\n';
        for (const auto& [c, child] : next) child->list(prefix + c);
    }
};
int main() {
    Trie t;
    for (auto w : {"car", "cat", "cart", "dog"}) t.add(w);
    if (auto it = t.next.find('c'); it != t.next.end())
        it->second->list("c");
    return 0;
}
