#include <stdio.h>

// Moves n disks from source to target.
void hanoi(int n, char source, char spare, char target) {
    if (n == 1) {
        printf("Move disk 1 from %c to %c\n", source, target);
    } else {
        // 1. Clear the smaller tower out of the way.
        // 2. Move disk n.
        // 3. Put the smaller tower back on top.
    }
}

int main(void) {
    hanoi(3, 'A', 'B', 'C');
    return 0;
}
