#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define N 5

static int col_of[N];

static bool safe(int row, int col) {
  for (int r = 0; r < row; ++r)
    if (col_of[r] == col || abs(col_of[r] - col) == row - r) return false;
  return true;
}

static void show(void) {
  for (int r = 0; r < N; ++r) {
    for (int c = 0; c < N; ++c) putchar(col_of[r] == c ? 'Q' : '.');
    putchar('\n');
  }
  putchar('\n');
}

static int place(int row) {
  if (row == N) {
    show();
    return 1;
  }
  int total = 0;
  for (int c = 0; c < N; ++c) {
    if (!safe(row, c)) continue;
    col_of[row] = c;
    total += place(row + 1);
  }
  return total;
}

int main(void) { printf("%d solutions\n", place(0)); }
