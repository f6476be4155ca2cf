#include <iostream>
using namespace std;
class LinkedList {
    struct Node { int data; Node* next; };
    Node* head;
    Node* reverse(Node* p) {
        if (!p || !p->next) return p;
        Node* rest = reverse(p->next);
        p->next->next = p;
        p->next = nullptr;
        return rest;
    }
public:
    LinkedList() : head(nullptr) {}
    ~LinkedList() {
        while (head) { Node* t = head; head = head->next; delete t; }
    }
    void push(int x) { head = new Node{x, head}; }
    void reverse() { head = reverse(head); }
    friend ostream& operator<<(ostream& os, const LinkedList& l) {
        for (Node* p = l.head; p; p = p->next) os << p->data << " -> ";
        return os << "NULL";
    }
};
int main() {
    LinkedList l;
    for (int i = 1; i <= 5; ++i) l.push(i * i);
    cout << l << endl;
    l.reverse();
    cout << l << endl;
}
