#include <stdio.h>
#include <string.h>
int main() {
  printf("%d\n", strcmp("apple", "cherry"));
  return 0;
}
