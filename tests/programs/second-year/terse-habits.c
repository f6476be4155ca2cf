#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>
#include <string.h>
#define SWAP(a, b) { __typeof__(a) t = a; a = b; b = t; }

typedef struct { int x, y; } Point;
struct Row { double cells[2]; int tag; };
union Either { int whole; char letter; };
struct Pair { union Either first; Point second; };

static noreturn void stop(void) { exit(0); }
int sum(const Point *p) { return p->x + p->y; }
int total(int *from, int *end) { return from == end ? 0 : *from + total(from + 1, end); }

int main(void) {
  int seen[2] = {0}, next[3] = {1, 2, -1}, to[3] = {7, 8, 9};
  for (int turn = 0; turn < 2; turn++) printf("%d ", !seen[1]++);
  int *places[2] = {to, next};
  printf("%d ", *places[0]++);
  printf("%d ", -to[0]++);
  printf("%d ", (char) to[1]++);
  printf("%d ", !*places[1]++);
  printf("%d %d %d %d %d\n", seen[1], *places[0], *places[1], to[0], to[1]);
  for (int i = 0, v; ~i && (v = to[i], 1); i = next[i]) printf("%d ", v);
  SWAP(to[0], to[2]);
  printf("%d %d %d %d\n", to[0], 1[to], total(&to[0], &to[3]), sum(&(Point){3, 4}));

  short cube[2][2][2] = {1, 2, 3, 4, 5};
  struct Row rows[] = {1.5, 2.5, 1, {3.5}, 4.5};
  struct Pair pair = {5, 6, 7}, blank = {0};
  char words[][4] = {"ab", "cd"};
  printf("%d %d %d %zu\n", cube[0][1][0], cube[1][0][0], cube[1][1][1], sizeof rows / sizeof *rows);
  printf("%g %g %g %d %d %d %s\n", rows[0].cells[1], rows[1].cells[0], rows[2].cells[0], pair.first.whole, pair.second.y, blank.second.x, words[1]);

  errno = 0;
  strtol("99999999999999999999", NULL, 10);
  printf("%d ", errno == ERANGE);
  errno = 0;
  div_t both = div(-7, 2);
  char text[] = "a,b;c";
  int low[2] = {1, 256}, high[2] = {1, 1};
  double whole, part = modf(2.75, &whole);
  printf("%d %d %d %s %s %d\n", errno, both.quot, both.rem, (char *) memchr(text, 'b', 5), strpbrk(text, ";"), !memchr(text, 'c', 4));
  printf("%d %d %d\n", memcmp(low, high, sizeof low) < 0, memcmp(low, high, 4), memcmp(text, "a,c", 3) < 0);
  printf("%d %d %s %g %g\n", strncasecmp("Abc", "aBd", 2), strncasecmp("Abc", "aBd", 3) < 0, strndup(text, 3), whole, part);
  printf("%d %d %d %d %g %g %d\n", UCHAR_MAX, CHAR_MIN, SHRT_MAX, -1 < USHRT_MAX, FLT_MIN, fmax(NAN, 1), isfinite(INFINITY));
  printf(" %d %d %d\n", putchar(256 + 'p'), !!iscntrl('\n'), !!isgraph(' '));
  stop();
}
