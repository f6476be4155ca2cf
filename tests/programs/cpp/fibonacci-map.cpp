#include <iostream>
#include <iomanip>
#include <map>
using namespace std;

typedef unsigned long long ull;
map<int, ull> memo;

ull fib(int n) {
    if (n <= 1) return n;
    if (memo.find(n) != memo.end()) return memo[n];
    ull value = fib(n - 1) + fib(n - 2);
    memo[n] = value;
    return value;
}

int main() {
    for (int n : {10, 50, 93})
        cout << left << setw(4) << n << right << setw(22) << setfill('.') << fib(n) << setfill(' ') << endl;
    cout << memo.size() << " values stored, has 94: " << boolalpha << (memo.count(94) > 0) << endl;
}
