#include <stdio.h>
#include <stdbool.h>
#define ROWS 5
#define COLS 8

const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};

bool walk(char maze[][COLS + 1], int r, int c)
{
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) return false;
    if (maze[r][c] == 'E') return true;
    if (maze[r][c] != '.') return false;
    maze[r][c] = '*';
    for (int d = 0; d < 4; ++d)
        if (walk(maze, r + dr[d], c + dc[d])) return true;
    maze[r][c] = 'x';
    return false;
}

int main(void)
{
    char maze[ROWS][COLS + 1] = {"...#....", ".#.#.##.", ".#...#..", ".####.#.", "......#E"};
    puts(walk(maze, 0, 0) ? "Found a way out" : "No way out");
    for (int r = 0; r < ROWS; r++) printf("%s\n", maze[r]);
    return 0;
}
