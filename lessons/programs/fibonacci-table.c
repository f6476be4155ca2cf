#include <stdio.h>

int fib(int n) {
    int table[47] = {0, 1};
    for (int i = 2; i <= n; i++) {
        table[i] = table[i - 1] + table[i - 2];
    }
    return table[n];
}

int main(void) {
    printf("%d\n", fib(5));
    return 0;
}
