/* Knight's tour on a 3 x 4 board */
#include <stdio.h>
#define R 3
#define C 4

int board[R][C];
const int dx[8] = { 2, 1, -1, -2, -2, -1, 1, 2 };
const int dy[8] = { 1, 2, 2, 1, -1, -2, -2, -1 };

void try(int step, int x, int y, int *done)
{
    int k = 0, u, v;
    do {
        u = x + dx[k];
        v = y + dy[k];
        if (0 <= u && u < R && 0 <= v && v < C && board[u][v] == 0) {
            board[u][v] = step;
            if (step == R * C) *done = 1;
            else try(step + 1, u, v, done);
            if (!*done) board[u][v] = 0;
        }
    } while (!*done && ++k < 8);
}

int main(void)
{
    int i, j, done = 0;
    board[0][0] = 1;
    try(2, 0, 0, &done);
    if (!done) puts("no tour");
    else
        for (i = 0; i < R; i++) {
            for (j = 0; j < C; j++) printf(" %02d", board[i][j]);
            putchar('\n');
        }
    return 0;
}
