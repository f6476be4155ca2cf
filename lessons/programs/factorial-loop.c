#include <stdio.h>

int factorial(int n) {
    int product = 1;
    for (int i = 1; i <= n; i++) {
        product *= i;
    }
    return product;
}

int main(void) {
    printf("%d\n", factorial(4));
    return 0;
}
