#include <stdio.h>
int s[] = {3, 10}, top = 1;
int pop(void) { return s[top--]; }
int main() {
  printf("%d\n", -pop() + pop());
  return 0;
}
