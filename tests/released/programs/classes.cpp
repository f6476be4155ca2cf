#include <iostream>
#include <vector>
using namespace std;
struct Node {
    int key;
    vector<Node *> kids;
    Node(int key) : key(key) {}
    int size() {
        int total = 1;
        for (Node *kid : kids) total += kid->size();
        return total;
    }
};
void fails(int n) {
    if (n == 0) throw 7;
    cout << n << " ";
    fails(n - 1);
}
int main() {
    Node root(2);
    root.kids.push_back(new Node(3));
    cout << "size " << root.size() << endl;
    try {
        fails(2);
    } catch (int code) {
        cout << code << endl;
    }
    fails(1);
}
