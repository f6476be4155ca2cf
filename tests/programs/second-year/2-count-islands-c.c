#include <stdio.h>
#include <stdlib.h>

int sink(char** grid, int rows, int cols, int i, int j) {
    if (i < 0 || j < 0 || i >= rows || j >= cols || grid[i][j] != '#') {
        return 0;
    }
    grid[i][j] = '.';
    return 1 + sink(grid, rows, cols, i + 1, j) + sink(grid, rows, cols, i - 1, j)
             + sink(grid, rows, cols, i, j + 1) + sink(grid, rows, cols, i, j - 1);
}

int main() {
    int rows, cols, islands = 0;
    scanf("%d %d", &rows, &cols);
    char** grid = (char**)malloc(rows * sizeof(char*));
    for (int i = 0; i < rows; i++) {
        grid[i] = (char*)malloc(cols + 1);
        scanf("%s", grid[i]);
    }
    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < cols; j++) {
            if (grid[i][j] == '#') {
                printf("island %d has area %d\n", ++islands, sink(grid, rows, cols, i, j));
            }
        }
    }
    for (int i = 0; i < rows; i++) free(grid[i]);
    free(grid);
    return 0;
}
