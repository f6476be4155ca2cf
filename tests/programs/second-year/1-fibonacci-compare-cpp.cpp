/* Homework 2, problem 1
 * Compare the number of calls made by plain and memoized Fibonacci. */
#include <iostream>
#include <iomanip>
#include <cstring>
using namespace std;

const int MAX_N = 50;
long long memo[MAX_N];

long long fib(int n, int &calls) {
    calls++;
    if (n < 2) return n;
    return fib(n - 1, calls) + fib(n - 2, calls);
}

long long fibMemo(int n, int &calls) {
    calls++;
    if (n < 2) return n;
    if (memo[n] != -1) return memo[n];
    return memo[n] = fibMemo(n - 1, calls) + fibMemo(n - 2, calls);
}

int main() {
    cout << setw(4) << "n" << setw(8) << "F(n)" << setw(8) << "plain" << setw(8) << "memo" << endl;
    for (int n = 2; n <= 12; n += 2) {
        int a = 0, b = 0;
        memset(memo, -1, sizeof(memo));
        long long x = fib(n, a);
        long long y = fibMemo(n, b);
        if (x != y) cerr << "mismatch!" << endl;
        cout << setw(4) << n << setw(8) << x << setw(8) << a << setw(8) << b << endl;
    }
    return 0;
}
