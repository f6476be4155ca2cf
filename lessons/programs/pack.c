#include <stdio.h>

// Prints every way to fill bag from i on.
void pack(char bag[], int i) {
    if (i == 3) {
        puts(bag);
        return;
    }
    pack(bag, i + 1);  // Leave it out.
    bag[i] = "abc"[i];  // Choose.
    pack(bag, i + 1);  // Explore.
    bag[i] = '-';  // Undo.
}

int main(void) {
    char bag[] = "---";
    pack(bag, 0);
    return 0;
}
