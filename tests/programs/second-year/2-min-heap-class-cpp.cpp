#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

struct Task {
    int priority;
    string title;
};
bool operator<(const Task& a, const Task& b) { return a.priority < b.priority; }

template <typename T>
class MinHeap {
    vector<T> items;

    void bubbleUp(size_t i) {
        if (i == 0) return;
        size_t parent = (i - 1) / 2;
        if (items[i] < items[parent]) {
            swap(items[i], items[parent]);
            bubbleUp(parent);
        }
    }
    void trickleDown(size_t i) {
        size_t child = 2 * i + 1;
        if (child >= items.size()) return;
        if (child + 1 < items.size() && items[child + 1] < items[child]) child++;
        if (items[child] < items[i]) {
            swap(items[i], items[child]);
            trickleDown(child);
        }
    }

public:
    void push(const T& x) {
        items.push_back(x);
        bubbleUp(items.size() - 1);
    }
    T pop() {
        if (items.empty()) throw underflow_error("heap is empty");
        T top = items.front();
        items[0] = items.back();
        items.pop_back();
        trickleDown(0);
        return top;
    }
};

int main() {
    MinHeap<Task> todo;
    todo.push({4, "laundry"});
    todo.push({2, "lab report"});
    todo.push({5, "games"});
    todo.push({1, "exam"});
    todo.push({3, "shopping"});
    try {
        for (;;) {
            Task t = todo.pop();
            cout << t.priority << " " << t.title << endl;
        }
    } catch (underflow_error& e) {
        cout << "Caught: " << e.what() << endl;
    }
}
