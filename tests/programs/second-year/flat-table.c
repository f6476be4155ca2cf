#include <math.h>
#include <stdio.h>

int total(const int *cell, int n) { return n == 0 ? 0 : *cell + total(cell + 1, n - 1); }

int main(void) {
  int table[2][3] = {{1, 2, 3}, {4, 5, 6}};
  for (int *p = &table[0][0]; p <= &table[1][2]; p++) *p *= 2;
  printf("%d %d %d %p\n", total(&table[0][0], 6), table[1][0], (int) (&table[1][1] - &table[0][0]), NULL);
  for (int n = 3; n < 3000; n *= 3) {
    double x = n / 100.0;
    printf("%d %.17g %.17g %.17g %.17g\n", (int) (log(n) / log(3)), pow(1 + x, 10), exp(x), sin(x), hypot(n, 5));
  }
  return 0;
}
