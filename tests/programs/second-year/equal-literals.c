#include <stdio.h>
int main() {
  const char *s = "abc", *t = "abc";
  printf("%d\n", s == t);
  return 0;
}
