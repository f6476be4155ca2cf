#include <climits>
#include <iostream>
using namespace std;
inline int larger(int a, int b) { return a > b ? a : b; }

int maxSum(const int* a, int n) {
    if (n == 1) return *a;
    int m = n / 2, left = INT_MIN, right = INT_MIN;
    for (int i = m - 1, s = 0; i >= 0; i--) left = larger(left, s += a[i]);
    for (int i = m, s = 0; i < n; i++) right = larger(right, s += a[i]);
    int best = larger(maxSum(a, m), maxSum(a + m, n - m));
    return larger(best, left + right);
}

int main() {
    int n;
    cout << "How many numbers? ";
    cin >> n;
    int* a = new int[n];
    for (int i = 0; i < n; i++)
        cin >> *(a + i);
    cout << "Maximum sum is " << maxSum(a, n) << endl;
    delete[] a;
    return 0;
}
