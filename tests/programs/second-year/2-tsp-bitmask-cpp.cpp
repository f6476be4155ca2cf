#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); ++i)

const int n = 5, INF = 1e9;
int d[n][n] = {
    {0, 12, 10, 19, 8},
    {12, 0, 3, 7, 6},
    {10, 3, 0, 2, 20},
    {19, 7, 2, 0, 4},
    {8, 6, 20, 4, 0}};
int dp[1 << n][n], nxt[1 << n][n];

int tsp(int mask, int pos) {
    if (mask == (1 << n) - 1) return d[pos][0];
    int &res = dp[mask][pos];
    if (res != -1) return res;
    res = INF;
    rep(c, n) if (!(mask >> c & 1)) {
        int cand = d[pos][c] + tsp(mask | 1 << c, c);
        if (cand < res) res = cand, nxt[mask][pos] = c;
    }
    return res;
}

signed main() {
    memset(dp, -1, sizeof(dp));
    cout << "cost " << tsp(1, 0) << endl;
    int mask = 1, pos = 0;
    while (__builtin_popcount(mask) < n) {
        cout << pos << " -> ";
        pos = nxt[mask][pos];
        mask |= 1 << pos;
    }
    cout << pos << " -> 0" << endl;
}
