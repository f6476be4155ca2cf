#include <stdio.h>

#define R 3
#define C 4

int board[R][C];
int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
long tries;

int tour(int x, int y, int step)
{
    int k, nx, ny;
    tries++;
    board[x][y] = step;
    if (step == R * C)
        return 1;
    for (k = 0; k < 8; k++) {
        nx = x + dx[k];
        ny = y + dy[k];
        if (nx >= 0 && nx < R && ny >= 0 && ny < C && !board[nx][ny])
            if (tour(nx, ny, step + 1))
                return 1;
    }
    board[x][y] = 0; /* backtrack */
    return 0;
}

int main()
{
    int i, j;
    if (tour(0, 0, 1)) {
        for (i = 0; i < R; i++) {
            for (j = 0; j < C; j++)
                printf("%3d", board[i][j]);
            puts("");
        }
    } else
        puts("no tour");
    printf("%ld positions tried\n", tries);
    return 0;
}
