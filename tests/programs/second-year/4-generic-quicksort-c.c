#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NELEMS(a) (sizeof(a) / sizeof (a)[0])

static void swap(void *v[], int i, int j)
{
    void *temp = v[i];
    v[i] = v[j];
    v[j] = temp;
}

/* quick:  sort v[left]...v[right] into increasing order */
void quick(void *v[], int left, int right, int (*comp)(const void *, const void *))
{
    int i, last;

    if (left >= right)
        return;
    swap(v, left, (left + right)/2);
    last = left;
    for (i = left+1; i <= right; i++)
        if ((*comp)(v[i], v[left]) < 0)
            swap(v, ++last, i);
    swap(v, left, last);
    quick(v, left, last-1, comp);
    quick(v, last+1, right, comp);
}

int numcmp(const void *a, const void *b)
{
    double x = atof(a), y = atof(b);
    return (x > y) - (x < y);
}

int lexcmp(const void *a, const void *b) { return strcmp((const char *) a, (const char *) b); }

int main(int argc, char *argv[])
{
    void *lines[] = { "10", "9", "-2.5", "100", "3e1", "0.75", "42" };
    size_t i;
    int numeric;

    for (numeric = 0; numeric < 2; numeric++) {
        quick(lines, 0, NELEMS(lines) - 1, numeric ? numcmp : lexcmp);
        for (i = 0; i < NELEMS(lines); i++)
            printf("%s%c", (char *) lines[i], i + 1 == NELEMS(lines) ? '\n' : ' ');
    }
    return EXIT_SUCCESS;
}
