#include <bits/stdc++.h>
using namespace std;

int n = 6;
int a[20] = {0, 9, 4, 7, 1, 8, 2}, tmp[20];

void msort(int l, int r) {
    if (l == r) return;
    int mid = (l + r) >> 1;
    msort(l, mid);
    msort(mid + 1, r);
    int i = l, j = mid + 1, k = l;
    while (i <= mid && j <= r) tmp[k++] = a[i] <= a[j] ? a[i++] : a[j++];
    while (i <= mid) tmp[k++] = a[i++];
    while (j <= r) tmp[k++] = a[j++];
    for (int p = l; p <= r; p++) a[p] = tmp[p];
}

int main() {
    msort(1, n);
    for (int i = 1; i <= n; i++) cout << a[i] << " ";
    return 0;
}
