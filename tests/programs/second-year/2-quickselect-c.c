#include <stdio.h>

static unsigned long seed = 12345UL;

/* own generator so the results can be repeated */
static int next_random(int bound)
{
    seed = (seed * 1103515245UL + 12345UL) & 0x7fffffffUL;
    return (int)((seed >> 8) % bound);
}

static void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }

static int partition(int a[], int lo, int hi)
{
    int i = lo, j;
    swap(&a[lo + next_random(hi - lo + 1)], &a[hi]);
    for (j = lo; j < hi; j++)
        if (a[j] < a[hi])
            swap(&a[i++], &a[j]);
    swap(&a[i], &a[hi]);
    return i;
}

int kth(int a[], int lo, int hi, int k)
{
    int q = partition(a, lo, hi);
    if (k < q) return kth(a, lo, q - 1, k);
    else if (k > q) return kth(a, q + 1, hi, k);
    else return a[q];
}

int main(void)
{
    int a[15], i;
    for (i = 0; i < 15; i++)
        printf("%d ", a[i] = next_random(100));
    printf("\nsmallest %d\n", kth(a, 0, 14, 0));
    printf("median %d\n", kth(a, 0, 14, 7));
    printf("largest %d\n", kth(a, 0, 14, 14));
    return 0;
}
