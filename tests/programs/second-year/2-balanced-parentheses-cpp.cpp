#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    vector<string> generate(int n) {
        vector<string> ans;
        backtrack(ans, "", 0, 0, n);
        return ans;
    }

    void backtrack(vector<string>& ans, string cur, int open, int close, int n) {
        if ((int)cur.size() == 2 * n) {
            ans.emplace_back(cur);
            return;
        }
        if (open < n) backtrack(ans, cur + '(', open + 1, close, n);
        if (close < open) backtrack(ans, cur + ')', open, close + 1, n);
    }
};

int catalan(int n) {
    if (n <= 1) return 1;
    int res = 0;
    for (int i = 0; i < n; i++) res += catalan(i) * catalan(n - 1 - i);
    return res;
}

int main() {
    Solution sol;
    auto res = sol.generate(4);
    for (auto& s : res) cout << s << endl;
    cout << res.size() << " generated, expected " << catalan(4) << endl;
    return 0;
}
