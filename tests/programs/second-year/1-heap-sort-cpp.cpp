// Heapsort, following the pseudocode from lecture (1-based indices)
#include <cstdio>

#define LEFT(i) (2 * (i))
#define RIGHT(i) (2 * (i) + 1)

static void exchange(int *a, int *b)
{
    int t = *a;
    *a = *b;
    *b = t;
}

void max_heapify(int A[], int i, int heap_size)
{
    int l = LEFT(i), r = RIGHT(i), largest = i;
    if (l <= heap_size && A[l] > A[largest]) largest = l;
    if (r <= heap_size && A[r] > A[largest]) largest = r;
    if (largest != i) {
        exchange(&A[i], &A[largest]);
        max_heapify(A, largest, heap_size);
    }
}

void dump(const char *label, const int *A, int n)
{
    std::printf("%-8s", label);
    for (int i = 1; i <= n; i++) std::printf("%3d", A[i]);
    std::putchar('\n');
}

int main(void)
{
    int A[] = {0, 5, 13, 2, 25, 7, 17, 20, 8, 4};
    const int n = 9;
    for (int i = n / 2; i >= 1; i--) max_heapify(A, i, n);
    dump("heap:", A, n);
    for (int i = n; i >= 2; i--) {
        exchange(&A[1], &A[i]);
        max_heapify(A, 1, i - 1);
    }
    dump("sorted:", A, n);
    return 0;
}
