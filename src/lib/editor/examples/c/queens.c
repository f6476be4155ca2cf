#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define N 4
char board[N][N + 1] = {
    "....", "....", "....", "...."
};

bool is_safe(int r, int c) {
    for (int i = 0; i < r; i++) {
        int j = 0;
        while (board[i][j] != 'Q') j++;
        if (j == c || abs(j - c) == r - i) {
            return false;
        }
    }
    return true;
}

// Tries to fill the rows from r on.
bool place(int r) {
    if (r == N) return true;
    for (int c = 0; c < N; c++) {
        if (is_safe(r, c)) {
            board[r][c] = 'Q';
            if (place(r + 1)) return true;
            board[r][c] = '.';
        }
    }
    return false;
}

int main(void) {
    place(0);
    for (int r = 0; r < N; r++) {
        puts(board[r]);
    }
    return 0;
}
