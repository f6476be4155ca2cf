// Q2. convert decimal number to other bases and find digit sum
#include <stdio.h>

void convert(int num, int base) {
  if (num >= base)
    convert(num / base, base);
  putchar("0123456789ABCDEF"[num % base]);
}

int sumOfDigits(int num) {
  if (num == 0) {
    return 0;
  } else {
    return num % 10 + sumOfDigits(num / 10);
  }
}

int main() {
  int num;
  printf("Enter a number: ");
  scanf("%d", &num);
  printf("\nBinary: ");
  convert(num, 2);
  printf("\nOctal: ");
  convert(num, 8);
  printf("\nHex: ");
  convert(num, 16);
  printf("\nSum of digits: %d\n", sumOfDigits(num));
  return 0;
}
