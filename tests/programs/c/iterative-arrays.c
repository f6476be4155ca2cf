#include <stdio.h>
#include <stdbool.h>

int peg[3][10], top[3];

/* makes the only legal move between two pegs */
void between(int a, int b)
{
    bool forward = top[b] == 0 || (top[a] > 0 && peg[a][top[a] - 1] < peg[b][top[b] - 1]);
    int from = forward ? a : b, to = forward ? b : a;
    int disk = peg[from][--top[from]];
    peg[to][top[to]++] = disk;
    printf("Move the disk %d from '%c' to '%c'\n", disk, 'A' + from, 'A' + to);
}

int main()
{
    int n = 3, aux = 1, dest = 2;
    for (int i = n; i > 0; i--) peg[0][top[0]++] = i;
    if (n % 2 == 0) { aux = 2; dest = 1; }
    for (int i = 1; i < (1 << n); i++) {
        switch (i % 3) {
        case 1: between(0, dest); break;
        case 2: between(0, aux); break;
        default: between(aux, dest);
        }
    }
    return 0;
}
