// PA5: emergency room simulation with a leftist heap
#include <iostream>
#include <functional>
#include <string>
#include <tuple>
#include <deque>

#ifndef LEFTIST_H
#define LEFTIST_H
template <typename T, typename Compare = std::less<T> >
class LeftistHeap {
    struct Node;
    Node* root = nullptr;
    Compare comp;
    Node* merge(Node* a, Node* b);
    static int npl(const Node* n) { return n ? n->dist : -1; }
public:
    ~LeftistHeap() { while (!empty()) pop(); }
    bool empty() const { return !root; }
    const T& top() const { return root->data; }
    LeftistHeap& push(const T& x) { root = merge(root, new Node(x)); return *this; }
    void pop() { Node* old = root; root = merge(old->l, old->r); delete old; }
    void operator+=(LeftistHeap& rhs) { root = merge(root, rhs.root); rhs.root = nullptr; }
};

template <typename T, typename Compare>
struct LeftistHeap<T, Compare>::Node {
    T data;
    Node *l, *r;
    int dist;
    Node(const T& d) : data(d), l(nullptr), r(nullptr), dist(0) {}
};

template <typename T, typename Compare>
typename LeftistHeap<T, Compare>::Node* LeftistHeap<T, Compare>::merge(Node* a, Node* b) {
    if (a == nullptr) return b;
    if (b == nullptr) return a;
    if (comp(b->data, a->data)) return merge(b, a);
    a->r = merge(a->r, b);
    if (npl(a->l) < npl(a->r)) std::swap(a->l, a->r);
    a->dist = npl(a->r) + 1;
    return a;
}
#endif

struct Patient {
    std::string name;
    short priority;
    int arrival;
};
bool operator<(const Patient& a, const Patient& b) {
    return std::tie(a.priority, a.arrival) < std::tie(b.priority, b.arrival);
}

int main() {
    LeftistHeap<Patient> east, west;
    east.push({"Okafor", 3, 1}).push({"Silva", 1, 4}).push({"Meyer", 2, 5});
    west.push({"Tanaka", 2, 2}).push({"Haddad", 4, 3}).push({"Walsh", 1, 6});
    east += west;
    std::deque<std::string> recent;
    for (int t = 0; !east.empty(); t += 15, east.pop()) {
        std::cout << "t=";
        std::cout.width(3);
        std::cout << t << "  P" << east.top().priority << " " << east.top().name << "\n";
        recent.push_front(east.top().name);
        if (recent.size() > 2) recent.pop_back();
    }
    std::cout << "Last seen: " << recent[0] << ", " << recent[1] << "; west empty: " << west.empty() << std::endl;
}
