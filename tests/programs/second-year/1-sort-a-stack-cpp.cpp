#include <iostream>
#include <stack>
using namespace std;

void sortedInsert(stack<int> &s, int x) {
    if (s.empty() || s.top() < x) {
        s.push(x);
        return;
    }
    int temp = s.top();
    s.pop();
    sortedInsert(s, x);
    s.push(temp);
}

void sortStack(stack<int> &s) {
    if (s.empty()) return;
    int x = s.top();
    s.pop();
    sortStack(s);
    sortedInsert(s, x);
}

// by value, so the caller's stack is kept
void show(stack<int> s) {
    while (!s.empty()) {
        cout << s.top() << " ";
        s.pop();
    }
    cout << endl;
}

int main() {
    stack<int> s;
    s.push(30);
    s.push(-5);
    s.push(18);
    s.push(14);
    s.push(-3);
    show(s);
    sortStack(s);
    show(s);
    return 0;
}
