#include <stdio.h>

// Adds up items from index i on.
int total_from(int items[], int n, int i) {
    if (i == n) return 0;
    return items[i] + total_from(items, n, i + 1);
}

int total(int items[], int n) {
    return total_from(items, n, 0);
}

int main(void) {
    int items[] = {3, 1, 4, 2};
    printf("%d\n", total(items, 4));
    return 0;
}
