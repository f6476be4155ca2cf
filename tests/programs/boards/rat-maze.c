#include <stdio.h>
#define N 4

int maze[N][N] = {{1, 0, 0, 0}, {1, 1, 1, 1}, {1, 0, 1, 0}, {0, 0, 1, 1}};
int sol[N][N];

int isSafe(int x, int y) {
    return x >= 0 && x < N && y >= 0 && y < N && maze[x][y] == 1;
}

int solveMaze(int x, int y) {
    if (!isSafe(x, y)) return 0;
    sol[x][y] = 1;
    if (x == N - 1 && y == N - 1) return 1;
    if (solveMaze(x + 1, y)) return 1;
    if (solveMaze(x, y + 1)) return 1;
    sol[x][y] = 0;
    return 0;
}

int main() {
    puts(solveMaze(0, 0) ? "Found a way" : "No way");
    return 0;
}
