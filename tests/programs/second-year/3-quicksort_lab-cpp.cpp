#include <stdio.h>
#define MAX 50
void swap(int *a, int *b)
{
    int t = *a; *a = *b; *b = t;
}
int partition(int a[], int lo, int hi)
{
    int i = lo - 1;
    for (int j = lo; j < hi; j++)
        if (a[j] <= a[hi]) swap(&a[++i], &a[j]);
    swap(&a[i + 1], &a[hi]);
    return i + 1;
}
void quicksort(int a[], int lo, int hi)
{
    if (lo < hi) {
        int p = partition(a, lo, hi);
        quicksort(a, lo, p - 1);
        quicksort(a, p + 1, hi);
    }
}
int main(void)
{
    int a[MAX], n, i;
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%d", &a[i]);
    quicksort(a, 0, n - 1);
    for (i = 0; i < n; i++) printf("%4d", a[i]);
    printf("\n");
    return 0;
}
