#include <stdio.h>

// Merges the halves from lo to hi.
void merge(int a[], int lo, int mid, int hi) {
    int n = mid + 1 - lo;
    int left[n];
    for (int i = 0; i < n; i++) {
        left[i] = a[lo + i];
    }
    int j = mid + 1, k = lo;
    for (int i = 0; i < n; i++) {
        while (j <= hi && a[j] < left[i]) {
            a[k++] = a[j++];
        }
        a[k++] = left[i];
    }
}

// Sorts a from lo to hi.
void sort(int a[], int lo, int hi) {
    if (lo >= hi) return;
    int mid = (lo + hi) / 2;
    sort(a, lo, mid);
    sort(a, mid + 1, hi);
    merge(a, lo, mid, hi);
}

int main(void) {
    int a[] = {5, 2, 8, 4, 7, 3, 6, 1};
    int n = sizeof a / sizeof a[0];
    sort(a, 0, n - 1);
    for (int i = 0; i < n; i++) {
        printf("%d ", a[i]);
    }
    printf("\n");
    return 0;
}
