#include <bits/stdc++.h>
using namespace std;
using ll = long long;
#define all(x) (x).begin(), (x).end()

ll sortCount(vector<int>& a) {
    if (a.size() <= 1) return 0;
    vector<int> l(a.begin(), a.begin() + a.size() / 2), r(a.begin() + a.size() / 2, a.end());
    ll inv = sortCount(l) + sortCount(r);
    size_t i = 0, j = 0;
    for (int& x : a) {
        if (j == r.size() || (i < l.size() && l[i] <= r[j])) x = l[i++];
        else {
            x = r[j++];
            inv += l.size() - i;
        }
    }
    return inv;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<int> a(n);
        for (auto& x : a) cin >> x;
        cout << sortCount(a) << "\n";
        assert(is_sorted(all(a)));
    }
}
