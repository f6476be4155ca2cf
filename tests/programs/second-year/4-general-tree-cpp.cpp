// Directory tree: preorder listing, postorder sizes
#include <iostream>
#include <deque>
#include <vector>
#include <string>
using namespace std;

struct Entry {
    string name;
    unsigned size;
    vector<Entry> kids;

    unsigned total() const {
        unsigned t = size;
        for (auto const &k : kids) t += k.total();
        return t;
    }
    template <typename Visitor>
    void walk(Visitor visit, int depth = 0) const {
        visit(*this, depth);
        for (auto it = kids.cbegin(); it != kids.cend(); ++it) it->walk(visit, depth + 1);
    }
};

void println() { cout << '\n'; }
template <typename T, typename... Rest>
void println(const T &first, const Rest &... rest) { cout << first; println(rest...); }

void bfs(deque<const Entry *> &q) {
    if (q.empty()) return println();
    const Entry *e = q.front(); q.pop_front();
    cout << e->name << ' ';
    for (auto &k : e->kids) q.push_back(&k);
    bfs(q);
}

int main() {
    Entry root{"home", 1, {
        {"cs16", 2, {{"hw1", 3, {}}, {"hw2", 4, {}}}},
        {"cs252", 1, {{"papers", 1, {{"draft", 26, {}}}}, {"grades", 8, {}}}}}};
    root.walk([](const Entry &e, int d) { println(string(d * 2, ' '), "└─ ", e.name, " (", e.total(), "K)"); });
    deque<const Entry *> q(1, &root);
    bfs(q);
}
