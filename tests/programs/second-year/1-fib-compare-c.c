/* Lab 3: how many calls does memoisation save? */
#include <stdio.h>
#include <string.h>
#define MAXN 50

long long memo[MAXN];
int slowCalls, fastCalls;

int fib(int n) {
    slowCalls++;
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

long long fibMemo(int n) {
    fastCalls++;
    if (memo[n] != -1) return memo[n];
    if (n < 2) return memo[n] = n;
    return memo[n] = fibMemo(n - 1) + fibMemo(n - 2);
}

int main(void) {
    printf("%3s %6s %6s %6s %6s\n", "n", "fib", "calls", "memo", "calls");
    for (int n = 2; n <= 12; n += 2) {
        memset(memo, -1, sizeof memo);
        slowCalls = fastCalls = 0;
        int a = fib(n);
        long long b = fibMemo(n);
        printf("%3d %6d %6d %6lld %6d\n", n, a, slowCalls, b, fastCalls);
    }
    return 0;
}
