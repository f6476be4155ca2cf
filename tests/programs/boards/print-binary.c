#include <stdio.h>

void printBinary(unsigned n) {
    if (n > 1)
        printBinary(n / 2);
    putchar('0' + n % 2);
}

int main(void) {
    printBinary(37);
    putchar('\n');
    return 0;
}
