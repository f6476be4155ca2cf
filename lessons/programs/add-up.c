#include <stdio.h>

// Adds items from index i on to so_far.
int add(int items[], int n, int i, int so_far) {
    if (i == n) return so_far;
    return add(items, n, i + 1, so_far + items[i]);
}

int main(void) {
    int items[] = {3, 1, 4, 2};
    printf("%d\n", add(items, 4, 0, 0));
    return 0;
}
