#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
struct Node { char ch; int freq; Node *l, *r; };
struct Compare {
    bool operator()(Node* a, Node* b) const { return a->freq > b->freq; }
};
void codes(Node* t, string s) {
    if (!t->l) { cout << t->ch << ": " << s << "\n"; return; }
    codes(t->l, s + "0");
    codes(t->r, s + "1");
}
void destroy(Node* t) {
    if (t) { destroy(t->l); destroy(t->r); delete t; }
}
int main() {
    int f[] = {5, 9, 12, 13, 45};
    priority_queue<Node*, vector<Node*>, Compare> pq;
    for (int i = 0; i < 5; i++) pq.push(new Node{char('a' + i), f[i], nullptr, nullptr});
    while (pq.size() > 1) {
        Node* a = pq.top(); pq.pop();
        Node* b = pq.top(); pq.pop();
        pq.push(new Node{'$', a->freq + b->freq, a, b});
    }
    codes(pq.top(), "");
    destroy(pq.top());
}
