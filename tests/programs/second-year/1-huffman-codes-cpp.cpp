#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Node {
    char ch;
    int freq, order;
    Node *left, *right;
    Node(char c, int f, Node* l = nullptr, Node* r = nullptr) : ch(c), freq(f), left(l), right(r) {
        static int counter = 0;
        order = counter++;
    }
    ~Node() { delete left; delete right; }
};

struct Compare {
    bool operator()(const Node* a, const Node* b) const {
        return a->freq != b->freq ? a->freq > b->freq : a->order > b->order;
    }
};

void buildCodes(Node* n, string code, map<char, string>& table) {
    if (!n->left && !n->right) {
        table[n->ch] = code;
        return;
    }
    buildCodes(n->left, code + "0", table);
    buildCodes(n->right, code + "1", table);
}

int main() {
    string text = "mississippi river";
    map<char, int> freq;
    for (char c : text) freq[c]++;

    priority_queue<Node*, vector<Node*>, Compare> pq;
    for (auto& p : freq) pq.push(new Node(p.first, p.second));
    while (pq.size() > 1) {
        Node* a = pq.top(); pq.pop();
        Node* b = pq.top(); pq.pop();
        pq.push(new Node('\0', a->freq + b->freq, a, b));
    }

    map<char, string> table;
    buildCodes(pq.top(), "", table);
    for (auto& [c, code] : table) cout << "'" << c << "' " << code << endl;

    string encoded;
    for (char c : text) encoded += table[c];
    cout << encoded << " (" << encoded.size() << " bits)" << endl;
    delete pq.top();
}
