#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define SHOW(x) printf(#x " = %d\n", x)
typedef int (*Order)(const void *, const void *);
static int byValue(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
static int byText(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }
void swap(void *a, void *b, size_t size) { char *x = a, *y = b; while (size--) { char t = *x; *x++ = *y; *y++ = t; } }
int sum(int n, ...) { va_list rest; va_start(rest, n); int total = 0; while (n--) total += va_arg(rest, int); va_end(rest); return total; }
int trace(int n, int m[n][n], int i) { return i == n ? 0 : m[i][i] + trace(n, m, i + 1); }
int main(int argc, char **argv) {
  int a[6], n = 3, m[n][n]; char *words[] = {"pear", "fig", "apple"}; Order orders[] = {byValue, byText};
  srand(7); for (int i = 0; i < 6; i++) a[i] = rand() % 100;
  qsort(a, 6, sizeof a[0], orders[0]); qsort(words, 3, sizeof *words, *orders[1]); swap(a, a + 5, sizeof(int));
  printf("%d %d %s %d\n", a[0], a[5], words[0], argc);
  memset(m, 0, sizeof m); m[1][1] = 4; int (*row)[3] = m; SHOW(trace(n, m, 0) + row[1][1] + *((int *)m + 4)); SHOW(sum(3, 1, 2, 3));
  char text[] = "0x1f 017,99999999999999999999"; sscanf(text, "%i %i", a, a + 1); strtok(text, ",");
  long big = strtol(strtok(NULL, ","), NULL, 10); uint8_t byte = 300;
  printf("%d %d %ld %d %d\n", a[0], a[1], big, errno == ERANGE, byte);
}
