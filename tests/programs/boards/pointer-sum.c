#include <stdio.h>

int sum(const int *a, int n) {
    if (n == 0) return 0;
    return a[0] + sum(a + 1, n - 1);
}

int main(void) {
    int marks[] = {7, 2, 9, 4, 6};
    printf("%d\n", sum(marks, 5));
    return 0;
}
