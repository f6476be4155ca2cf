#include <stdio.h>

int factorial(int n) {
    if (n == 0) return 1;
    int smaller = factorial(n - 1);
    return n * smaller;
}

int main(void) {
    printf("%d\n", factorial(4));
    return 0;
}
