#include <iostream>
#include <vector>
using namespace std;

int fib(int n) {
    vector<int> table = {0, 1};
    for (int i = 2; i <= n; i++) {
        table.push_back(table[i - 1] + table[i - 2]);
    }
    return table[n];
}

int main() {
    cout << fib(5) << endl;
}
