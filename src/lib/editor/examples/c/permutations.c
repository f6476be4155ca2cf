#include <stdio.h>

void swap(char a[], int i, int j) {
    char letter = a[i];
    a[i] = a[j];
    a[j] = letter;
}

// Prints each order of a from k on.
void permute(char a[], int k) {
    if (a[k + 1] == '\0') {
        puts(a);
        return;
    }
    for (int i = k; a[i] != '\0'; i++) {
        swap(a, k, i);
        permute(a, k + 1);
        swap(a, k, i);
    }
}

int main(void) {
    char a[] = "abc";
    permute(a, 0);
    return 0;
}
