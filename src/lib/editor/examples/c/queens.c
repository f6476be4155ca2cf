#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define N 4
char board[N][N + 1] = {
    "....", "....", "....", "...."
};

bool is_safe(int row, int col) {
    for (int i = 0; i < row; i++) {
        int j = 0;
        while (board[i][j] != 'Q') j++;
        if (j == col) return false;
        if (abs(j - col) == row - i) {
            return false;
        }
    }
    return true;
}

// Tries to put queens from row on down.
bool place(int row) {
    if (row == N) return true;
    for (int col = 0; col < N; col++) {
        if (is_safe(row, col)) {
            board[row][col] = 'Q';
            if (place(row + 1)) return true;
            board[row][col] = '.';
        }
    }
    return false;
}

int main(void) {
    place(0);
    for (int row = 0; row < N; row++) {
        puts(board[row]);
    }
    return 0;
}
