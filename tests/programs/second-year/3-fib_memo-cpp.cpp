#include <iomanip>
#include <iostream>
#include <unordered_map>
using namespace std;

long slow(int n, int& calls) {
    ++calls;
    if (n < 2) return n;
    return slow(n - 1, calls) + slow(n - 2, calls);
}
long fast(int n) {
    static unordered_map<int, long> memo;
    if (n < 2) return n;
    if (memo.count(n)) return memo[n];
    long r = fast(n - 1) + fast(n - 2);
    return memo[n] = r;
}
int main() {
    cout << " n  slow  fast calls\n";
    for (int n = 2; n <= 8; n += 2) {
        int calls = 0;
        long v = slow(n, calls);
        cout << setw(2) << n << setw(6) << v << setw(6) << fast(n) << setw(6) << calls << endl;
    }
}
