#include <stdio.h>

int primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29};

int search(int wanted, int low, int high) {
    if (low > high) return -1;
    int middle = (low + high) / 2;
    if (primes[middle] == wanted) return middle;
    if (primes[middle] < wanted) {
        return search(wanted, middle + 1, high);
    }
    return search(wanted, low, middle - 1);
}

int main(void) {
    printf("%d\n", search(17, 0, 9));
    return 0;
}
