#include <bits/stdc++.h>
using namespace std;

int solve(int i, int cap, vector<int> &wt, vector<int> &val, vector<vector<int>> &dp)
{
    // base case
    if (i < 0 || cap == 0)
        return 0;
    if (dp[i][cap] != -1)
        return dp[i][cap];

    int notTake = solve(i - 1, cap, wt, val, dp);
    int take = INT_MIN;
    if (wt[i] <= cap)
        take = val[i] + solve(i - 1, cap - wt[i], wt, val, dp);

    return dp[i][cap] = max(take, notTake);
}

int main()
{
    int n, W;
    cin >> n >> W;
    vector<int> wt(n), val(n);
    for (int i = 0; i < n; i++)
        cin >> wt[i] >> val[i];

    vector<vector<int>> dp(n, vector<int>(W + 1, -1));
    cout << "Maximum value = " << solve(n - 1, W, wt, val, dp) << endl;
    return 0;
}
