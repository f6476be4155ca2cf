#include <stdio.h>

#define SIZE 4

void sort(int items[], int low, int high) {
    if (high - low < 2) return;
    int middle = (low + high) / 2;
    sort(items, low, middle);
    sort(items, middle, high);
    int merged[high - low];
    int i = low, j = middle;
    for (int k = low; k < high; k++) {
        if (j == high || (i < middle && items[i] <= items[j])) merged[k - low] = items[i++];
        else merged[k - low] = items[j++];
    }
    for (int k = low; k < high; k++) items[k] = merged[k - low];
}

int main(void) {
    int items[SIZE] = {5, 2, 8, 1};
    sort(items, 0, SIZE);
    for (int k = 0; k < SIZE; k++) printf("%d ", items[k]);
    printf("\n");
    return 0;
}
