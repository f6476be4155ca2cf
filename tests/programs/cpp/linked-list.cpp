#include <iostream>
using namespace std;

struct Node {
    int value;
    Node* next;
};

void append(Node*& head, int value) {
    if (head == nullptr) head = new Node{value, nullptr};
    else append(head->next, value);
}

int sum(const Node* head) { return head ? head->value + sum(head->next) : 0; }

void printBackwards(Node* head) {
    if (!head) return;
    printBackwards(head->next);
    cout << head->value << " ";
}

void clear(Node* head) {
    if (head == NULL) return;
    clear(head->next);
    delete head;
}

int main() {
    Node* list = nullptr;
    for (int i = 1; i <= 6; i++) append(list, i * i);
    printBackwards(list);
    cout << "\nsum = " << sum(list) << endl;
    clear(list);
}
