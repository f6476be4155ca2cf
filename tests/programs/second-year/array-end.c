#include <stdio.h>
int main() {
  int a[5] = {1,2,3,4,5};
  printf("%d\n", (int)(*(&a + 1) - a));
  return 0;
}
