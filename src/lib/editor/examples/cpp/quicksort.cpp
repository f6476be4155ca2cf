#include <iostream>
using namespace std;

// Splits a from lo to hi at a[hi].
int partition(int a[], int lo, int hi) {
    int p = lo;
    for (int i = lo; i < hi; i++) {
        if (a[i] < a[hi]) swap(a[i], a[p++]);
    }
    swap(a[p], a[hi]);
    return p;
}

// Sorts a from lo to hi.
void sort(int a[], int lo, int hi) {
    if (lo >= hi) return;
    int p = partition(a, lo, hi);
    sort(a, lo, p - 1);
    sort(a, p + 1, hi);
}

int main() {
    int a[] = {6, 3, 8, 1, 7, 2, 5, 4};
    int n = sizeof a / sizeof a[0];
    sort(a, 0, n - 1);
    for (int item : a) cout << item << " ";
    cout << endl;
}
