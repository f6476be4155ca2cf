#include <stdio.h>

struct move { int disk; char from, to; };

void plan(int n, char from, char to, char via, struct move list[], int *length)
{
    if (n < 1)
        return;
    plan(n - 1, from, via, to, list, length);
    struct move m = { n, from, to };
    list[(*length)++] = m;
    plan(n - 1, via, to, from, list, length);
}

int main(void)
{
    struct move list[64];
    int length = 0;
    plan(3, 'C', 'A', 'B', list, &length);
    for (int i = 0; i < length; i++)
        printf("[%c]->[%c]%s", list[i].from, list[i].to, i + 1 < length ? ", " : "\n");
    return 0;
}
