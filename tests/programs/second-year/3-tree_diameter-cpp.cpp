#include <algorithm>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
struct Node {
    int val;
    std::shared_ptr<Node> l, r;
};
std::shared_ptr<Node> read(std::istream& in) {
    std::string tok;
    if (!(in >> tok) || tok == "#") return nullptr;
    auto n = std::make_shared<Node>();
    n->val = std::stoi(tok);
    n->l = read(in);
    n->r = read(in);
    return n;
}
std::pair<int, int> measure(const std::shared_ptr<Node>& t) {
    if (!t) return {0, 0};
    auto [lh, ld] = measure(t->l);
    auto [rh, rd] = measure(t->r);
    return {1 + std::max(lh, rh), std::max({ld, rd, lh + rh})};
}
int main() {
    std::istringstream in("1 2 4 # # 5 6 # # # 3 # #");
    auto [h, d] = measure(read(in));
    std::cout << "height " << h << ", diameter " << d << '\n';
}
