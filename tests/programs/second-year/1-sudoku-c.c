#include <stdio.h>

int valid(int g[9][9], int r, int c, int d) {
    for (int k = 0; k < 9; k++) {
        if (g[r][k] == d || g[k][c] == d) return 0;
        if (g[r / 3 * 3 + k / 3][c / 3 * 3 + k % 3] == d) return 0;
    }
    return 1;
}

int solve(int g[9][9], int pos) {
    if (pos == 81) return 1;
    int r = pos / 9, c = pos % 9;
    if (g[r][c]) return solve(g, pos + 1);
    for (int d = 1; d <= 9; d++) {
        if (valid(g, r, c, d)) {
            g[r][c] = d;
            if (solve(g, pos + 1)) return 1;
            g[r][c] = 0;
        }
    }
    return 0;
}

int main() {
    int g[9][9];
    for (int i = 0; i < 81; i++) scanf("%1d", &g[i / 9][i % 9]);
    if (!solve(g, 0)) {
        puts("No solution");
        return 0;
    }
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++) printf("%d%s", g[r][c], c % 3 == 2 ? "  " : " ");
        puts("");
    }
}
