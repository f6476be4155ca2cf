#include <stdio.h>
#define MAX 50

long long memo[MAX];

long long fib(int n) {
    if (n < 2) return n;
    if (memo[n] != 0) return memo[n];
    return memo[n] = fib(n - 1) + fib(n - 2);
}

int main(void) {
    printf("%lld\n", fib(7));
    return 0;
}
