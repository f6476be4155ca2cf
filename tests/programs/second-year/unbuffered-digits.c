#include <unistd.h>

void put_number(int n) {
  if (n > 9) put_number(n / 10);
  char digit = '0' + n % 10;
  write(1, &digit, 1);
}

int main(void) {
  put_number(1883);
  write(1, "\n", 1);
}
