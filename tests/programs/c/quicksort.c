#include <stdio.h>

void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }

void quicksort(int arr[], int low, int high)
{
    if (low >= high) return;
    int pivot = arr[high], i = low, j;
    for (j = low; j < high; j++)
        if (arr[j] < pivot) swap(&arr[i++], &arr[j]);
    swap(arr + i, arr + high);
    quicksort(arr, low, i - 1);
    quicksort(arr, i + 1, high);
}

int main()
{
    int n;
    scanf("%d", &n);
    int arr[n];
    for (int i = 0; i < n; i++) scanf("%d", &arr[i]);
    quicksort(arr, 0, n - 1);
    for (int *p = arr; p < arr + n; p++) printf("%d ", *p);
    printf("\n");
    return 0;
}
