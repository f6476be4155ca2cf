#include <iostream>
#include <stack>
using namespace std;
void sortedInsert(stack<int>& s, int x) {
    if (s.empty() || x > s.top()) {
        s.push(x);
        return;
    }
    int t = s.top();
    s.pop();
    sortedInsert(s, x);
    s.push(t);
}
void sortStack(stack<int>& s) {
    if (s.empty()) return;
    int x = s.top();
    s.pop();
    sortStack(s);
    sortedInsert(s, x);
}
int main() {
    stack<int> s;
    for (int x : {30, -5, 18, 14, -3}) s.push(x);
    sortStack(s);
    for (; !s.empty(); s.pop()) cout << s.top() << endl;
}
