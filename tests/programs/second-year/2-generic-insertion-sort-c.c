#include <stdio.h>
#include <string.h>

typedef int (*compare_fn)(const void *, const void *);
struct book { char title[16]; int year; };

static void sink(char *base, size_t i, size_t width, compare_fn cmp)
{
    char *cur = base + i * width;
    if (i == 0 || cmp(cur - width, cur) <= 0) return;
    char tmp[width];
    memcpy(tmp, cur, width);
    memcpy(cur, cur - width, width);
    memcpy(cur - width, tmp, width);
    sink(base, i - 1, width, cmp);
}

void isort(void *base, size_t n, size_t width, compare_fn cmp)
{
    if (n <= 1) return;
    isort(base, n - 1, width, cmp);
    sink(base, n - 1, width, cmp);
}

static int by_year(const void *a, const void *b)
{
    return ((const struct book *)a)->year - ((const struct book *)b)->year;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int main(void)
{
    struct book shelf[] = {{"Graphs", 1998}, {"Logic", 1974}, {"Networks", 2011}, {"Automata", 1979}};
    char *words[] = {"queue", "heap", "tree", "array", "list"};

    isort(shelf, 4, sizeof shelf[0], by_year);
    isort(words, 5, sizeof words[0], by_text);
    for (int i = 0; i < 4; i++) printf("%d %s\n", shelf[i].year, shelf[i].title);
    for (int i = 0; i < 5; i++) puts(words[i]);
    return 0;
}
