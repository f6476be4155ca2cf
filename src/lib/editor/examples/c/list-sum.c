#include <stdio.h>

// Adds up the first n numbers of items.
int total(int *items, int n) {
    if (n == 0) return 0;
    return items[0] + total(items + 1, n - 1);
}

int main(void) {
    int items[] = {3, 1, 4, 2, 5};
    printf("%d\n", total(items, 5));
    return 0;
}
