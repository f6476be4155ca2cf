#include <stdio.h>

// Moves n disks from source to target.
void hanoi(int n, char source, char spare, char target) {
    if (n == 1) {
        printf("Move disk 1 from %c to %c\n", source, target);
    } else {
        hanoi(n - 1, source, target, spare);
        printf("Move disk %d from %c to %c\n", n, source, target);
        hanoi(n - 1, spare, source, target);
    }
}

int main(void) {
    hanoi(3, 'A', 'B', 'C');
    return 0;
}
