#include <stdio.h>

// Counts from n down to 1 and back.
void echo(int n) {
    if (n == 0) return;
    printf("down %d\n", n);
    echo(n - 1);
    printf("up %d\n", n);
}

int main(void) {
    echo(3);
    return 0;
}
