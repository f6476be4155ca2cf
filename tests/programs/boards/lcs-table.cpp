#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int lcs(string& x, string& y, int m, int n, vector<vector<int>>& dp) {
    if (m == 0 || n == 0) return 0;
    if (dp[m][n] != -1) return dp[m][n];
    if (x[m - 1] == y[n - 1]) return dp[m][n] = 1 + lcs(x, y, m - 1, n - 1, dp);
    int up = lcs(x, y, m - 1, n, dp);
    int left = lcs(x, y, m, n - 1, dp);
    return dp[m][n] = max(up, left);
}

int main() {
    string x = "ABCB", y = "BDCAB";
    vector<vector<int>> dp(x.size() + 1, vector<int>(y.size() + 1, -1));
    cout << lcs(x, y, x.size(), y.size(), dp) << endl;
}
