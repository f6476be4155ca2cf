#include <iostream>
using namespace std;

int primes[] = {
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29
};

// Looks for x from index lo to hi.
int search(int x, int lo, int hi) {
    if (lo > hi) return -1;
    int mid = (lo + hi) / 2;
    if (primes[mid] == x) return mid;
    if (primes[mid] < x) {
        return search(x, mid + 1, hi);
    }
    return search(x, lo, mid - 1);
}

int main() {
    cout << search(17, 0, 9) << endl;
}
