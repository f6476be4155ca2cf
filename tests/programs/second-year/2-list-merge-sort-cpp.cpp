#include <iostream>
using namespace std;

class Node {
public:
    int data;
    Node* next;
    Node(int data, Node* next = NULL) {
        this->data = data;
        this->next = next;
    }
};

Node* mergeLists(Node* a, Node* b) {
    if (a == NULL) return b;
    if (b == NULL) return a;
    if (a->data <= b->data) {
        a->next = mergeLists(a->next, b);
        return a;
    }
    b->next = mergeLists(a, b->next);
    return b;
}

void mergeSort(Node** headRef) {
    Node* head = *headRef;
    if (head == NULL || head->next == NULL) return;
    Node *slow = head, *fast = head->next;
    while (fast && fast->next) {
        slow = slow->next;
        fast = fast->next->next;
    }
    Node* second = slow->next;
    slow->next = NULL;
    mergeSort(&head);
    mergeSort(&second);
    *headRef = mergeLists(head, second);
}

void display(Node* p) {
    if (p == NULL) { cout << endl; return; }
    cout << p->data << " ";
    display(p->next);
}

int main() {
    Node* head = NULL;
    int x;
    while (cin >> x && x != -1) head = new Node(x, head);
    display(head);
    mergeSort(&head);
    display(head);
    return 0;
}
