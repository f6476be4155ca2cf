#include <iostream>
#include <stack>
using namespace std;

void transfer(int n, stack<int>& source, stack<int>& helper, stack<int>& dest) {
    if (n <= 0) return;
    transfer(n - 1, source, dest, helper);
    dest.push(source.top());
    source.pop();
    transfer(n - 1, helper, source, dest);
}

int main() {
    stack<int> a, b, c;
    for (int i = 4; i > 0; --i) a.push(i);
    transfer(a.size(), a, b, c);
    cout << "On the last tower:";
    while (!c.empty()) {
        cout << " (" << c.top() << ")";
        c.pop();
    }
    cout << endl;
}
