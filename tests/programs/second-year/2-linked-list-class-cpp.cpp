#include <initializer_list>
#include <iostream>
#include <string>
using namespace std;

template <typename T>
struct ListNode {
    T value;
    ListNode<T>* next;
};

template <typename T>
class SortedList {
    ListNode<T>* head = nullptr;

    ListNode<T>* insertRec(ListNode<T>* cur, const T& v) {
        if (cur == nullptr || v < cur->value) return new ListNode<T>{v, cur};
        cur->next = insertRec(cur->next, v);
        return cur;
    }
    int sizeRec(ListNode<T>* cur) const { return cur == nullptr ? 0 : 1 + sizeRec(cur->next); }
    void backwardRec(ListNode<T>* cur) const {
        if (cur != nullptr) {
            backwardRec(cur->next);
            cout << cur->value << " ";
        }
    }

public:
    SortedList(initializer_list<T> values) {
        for (const T& v : values) insert(v);
    }
    ~SortedList() {
        while (head) {
            auto* old = head;
            head = head->next;
            delete old;
        }
    }
    void insert(const T& v) { head = insertRec(head, v); }
    int size() const { return sizeRec(head); }
    void printBackward() const { backwardRec(head); cout << endl; }

    friend ostream& operator<<(ostream& out, const SortedList& list) {
        for (auto* p = list.head; p; p = p->next) out << p->value << " ";
        return out;
    }
};

int main() {
    SortedList<string> fruit{"pear", "apple", "mango", "fig"};
    fruit.insert("kiwi");
    cout << fruit << "(" << fruit.size() << " items)" << endl;
    fruit.printBackward();
    return 0;
}
