/* AiSD, lista 5, zadanie 2 - problem skoczka szachowego (algorytm z nawrotami) */
#include <stdio.h>
#include <stdlib.h>
#include <iso646.h>

#define N 6

typedef struct { int x, y, stopien; } Ruch;

static const signed char dx[] = { 2, 1, -1, -2, -2, -1, 1, 2 };
static const signed char dy[] = { 1, 2, 2, 1, -1, -2, -2, -1 };

int wolne(int (*plansza)[N], int x, int y)
{
    return x >= 0 and x < N and y >= 0 and y < N and not plansza[x][y];
}

int probuj(int (*plansza)[N], int x, int y, int nr)
{
    Ruch ruchy[8];
    int ile = 0;

    plansza[x][y] = nr;
    if (nr == N * N) return 1;

    for (int k = 0; k < 8; ++k)
    {
        Ruch r = { x + dx[k], y + dy[k], 0 };
        if (not wolne(plansza, r.x, r.y)) continue;
        for (int j = 0; j < 8; ++j)
            r.stopien += wolne(plansza, r.x + dx[j], r.y + dy[j]);

        /* najpierw pola z najmniejsza liczba wyjsc */
        int i = ile++;
        for (; i > 0 and ruchy[i - 1].stopien > r.stopien; --i)
            ruchy[i] = ruchy[i - 1];
        ruchy[i] = r;
    }
    for (Ruch *r = ruchy; r != ruchy + ile; ++r)
        if (probuj(plansza, r->x, r->y, nr + 1)) return 1;

    plansza[x][y] = 0;
    return 0;
}

int main(void)
{
    int (*plansza)[N] = calloc(N, sizeof *plansza);

    if (probuj(plansza, 0, 0, 1))
        for (int i = 0; i < N; ++i, putchar('\n'))
            for (int j = 0; j < N; ++j)
                printf("%02d ", plansza[i][j]);
    else
        puts("Brak rozwiazania");

    free(plansza);
    return 0;
}
