#include <algorithm>
#include <cstring>
#include <iostream>
#include <string>
using namespace std;
int dp[16][16];
string a, b;

int dist(int i, int j) {
    if (i == 0) return j;
    if (j == 0) return i;
    int& ans = dp[i][j];
    if (ans != -1) return ans;
    if (a[i - 1] == b[j - 1]) return ans = dist(i - 1, j - 1);
    return ans = 1 + min({dist(i - 1, j), dist(i, j - 1), dist(i - 1, j - 1)});
}

int main() {
    getline(cin, a);
    getline(cin, b);
    memset(dp, -1, sizeof dp);
    cout << a << " -> " << b << ": ";
    cout << dist(a.length(), b.length()) << " edits" << endl;
    return 0;
}
