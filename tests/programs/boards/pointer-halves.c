#include <stdio.h>

int largest(int *a, int n) {
    if (n == 1) return *a;
    int left = largest(a, n / 2);
    int right = largest(a + n / 2, n - n / 2);
    return left > right ? left : right;
}

int main(void) {
    int v[6] = {12, 40, 7, 33, 51, 8};
    printf("%d\n", largest(v, 6));
    return 0;
}
