#include <stdio.h>

void swap(int v[], int i, int j)
{
    int temp = v[i];
    v[i] = v[j];
    v[j] = temp;
}

/* quick: sort v[left]...v[right] into increasing order */
void quick(int v[], int left, int right)
{
    int i, last;

    if (left >= right)
        return;
    swap(v, left, (left + right) / 2);
    last = left;
    for (i = left + 1; i <= right; i++)
        if (v[i] < v[left])
            swap(v, ++last, i);
    swap(v, left, last);
    quick(v, left, last - 1);
    quick(v, last + 1, right);
}

int main()
{
    int i, v[] = {6, 2, 7, 4, 1, 5, 3};
    quick(v, 0, 6);
    for (i = 0; i < 7; i++)
        printf("%d ", v[i]);
    return 0;
}
