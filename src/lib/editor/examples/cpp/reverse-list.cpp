#include <iostream>
using namespace std;

struct Node {
    int key;
    Node *next;
};

// Reverses the list from head on.
Node *reverse(Node *head) {
    if (!head || !head->next) return head;
    Node *rest = reverse(head->next);
    head->next->next = head;
    head->next = nullptr;
    return rest;
}

int main() {
    Node *list = nullptr;
    for (int key = 5; key > 0; key--) {
        list = new Node{key, list};
    }
    list = reverse(list);
    for (Node *p = list; p; p = p->next) {
        cout << p->key << endl;
    }
}
