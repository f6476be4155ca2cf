#include <stdio.h>

#define LEFT(i)  (2 * (i))
#define RIGHT(i) (2 * (i) + 1)
#define SWAP(a, b) do { int tmp = a; a = b; b = tmp; } while (0)

typedef struct { int A[32]; int length; int heap_size; } Heap;

void max_heapify(Heap *h, int i)
{
    int l = LEFT(i), r = RIGHT(i), largest = i;
    if (l <= h->heap_size && h->A[l] > h->A[largest]) largest = l;
    if (r <= h->heap_size && h->A[r] > h->A[largest]) largest = r;
    if (largest != i) {
        SWAP(h->A[i], h->A[largest]);
        max_heapify(h, largest);
    }
}

void dump(const char *label, const Heap *h)
{
    printf("%-7s", label);
    for (int i = 1; i <= h->length; i++) printf("%3d", h->A[i]);
    printf("\n");
}

int main(void)
{
    Heap h = { {0, 4, 1, 3, 2, 16, 9, 10, 14, 8, 7}, 10, 10 };
    for (int i = h.length / 2; i >= 1; i--) max_heapify(&h, i);
    dump("heap", &h);
    for (int i = h.length; i >= 2; i--) {
        SWAP(h.A[1], h.A[i]);
        h.heap_size--;
        max_heapify(&h, 1);
    }
    dump("sorted", &h);
    return 0;
}
