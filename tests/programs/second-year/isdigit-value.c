#include <stdio.h>
#include <ctype.h>
int main() {
  int n = 0;
  for (const char *s = "a1b22"; *s; s++) n += isdigit(*s);
  printf("%d %d\n", n, isdigit('3') == 1);
  return 0;
}
