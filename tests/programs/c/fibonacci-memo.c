#include <stdio.h>
#include <string.h>
#define MAX 100

typedef long long ll;
ll memo[MAX + 1];

ll fib(int n) {
    if (n < 2) return n;
    if (memo[n] != -1) return memo[n];
    return memo[n] = fib(n - 1) + fib(n - 2);
}

int main() {
    int n;
    memset(memo, -1, sizeof(memo));
    scanf("%d", &n);
    printf("F(%d) = %lld\n", n, fib(n));
    printf("ratio = %.10lf\n", (double)fib(n) / fib(n - 1));
    return 0;
}
