#include <bits/stdc++.h>
using namespace std;
using vi = vector<int>;

long long mergeSort(vi& v) {
    if (v.size() < 2) return 0;
    vi a(v.begin(), v.begin() + v.size() / 2), b(v.begin() + v.size() / 2, v.end());
    long long inversions = mergeSort(a) + mergeSort(b);
    size_t i = 0, j = 0;
    for (int& slot : v) {
        if (j == b.size() || (i < a.size() && a[i] <= b[j])) slot = a[i++];
        else slot = b[j++], inversions += a.size() - i;
    }
    return inversions;
}

int main() {
    ios::sync_with_stdio(0); cin.tie(0); cout.tie(0);
    int n;
    cin >> n;
    vector<int> v(n);
    for (auto& x : v) cin >> x;
    vi check = v;
    sort(check.begin(), check.end());
    cout << mergeSort(v) << " inversions\n";
    for (int i = 0; i < n; i++) cout << v[i] << " \n"[i == n - 1];
    cout << (v == check ? "sorted" : "not sorted") << "\n";
}
