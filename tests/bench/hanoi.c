#include <stdio.h>
#include <stdlib.h>

void hanoi(int n, char source, char spare, char target) {
    if (n == 0) return;
    hanoi(n - 1, source, target, spare);
    printf("Move disk %d from %c to %c\n", n, source, target);
    hanoi(n - 1, spare, source, target);
}

int main(int argc, char **argv) {
    hanoi(argc > 1 ? atoi(argv[1]) : 3, 'A', 'B', 'C');
    return 0;
}
