#include <iostream>
using namespace std;

struct Node {
    int val;
    Node *next;
};

// Counts the nodes from its node on.
int length(Node *node) {
    if (node == nullptr) return 0;
    return 1 + length(node->next);
}

int main() {
    Node last = {9, nullptr};
    Node middle = {4, &last};
    Node head = {7, &middle};
    cout << length(&head) << endl;
}
