#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define pb push_back

vector<pair<int, int>> ans;

void solve(int n, int a, int b) {
    if (n == 1) {
        ans.pb({a, b});
        return;
    }
    int c = 6 - a - b;
    solve(n - 1, a, c);
    ans.pb(make_pair(a, b));
    solve(n - 1, c, b);
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    ll n;
    cin >> n;
    solve(n, 1, 3);
    cout << ans.size() << "\n";
    for (auto p : ans) cout << p.first << " " << p.second << '\n';
}
