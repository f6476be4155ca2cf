#include <stdio.h>

// Adds up the first n numbers of items.
int total(int *items, int n) {
    if (n == 0) return 0;
    int *rest = items + 1;
    return items[0] + total(rest, n - 1);
}

int main(void) {
    int items[] = {3, 1, 4, 2};
    printf("%d\n", total(items, 4));
    return 0;
}
