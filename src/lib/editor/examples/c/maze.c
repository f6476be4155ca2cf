#include <stdbool.h>
#include <stdio.h>

char maze[5][7] = {
    "######",
    "#....#",
    "#.#.##",
    "#.#.E#",
    "######"
};

// Seeks E from row r, column c.
bool walk(int r, int c) {
    if (maze[r][c] == 'E') return true;
    if (maze[r][c] != '.') return false;
    maze[r][c] = '*';
    if (walk(r + 1, c)) return true;
    if (walk(r, c + 1)) return true;
    if (walk(r - 1, c)) return true;
    if (walk(r, c - 1)) return true;
    maze[r][c] = '.';
    return false;
}

int main(void) {
    walk(1, 1);
    for (int r = 0; r < 5; r++) {
        puts(maze[r]);
    }
    return 0;
}
