#include <iostream>
#include <vector>
using namespace std;
class Solution {
    vector<vector<int>> result;
    void go(const vector<int>& a, size_t i, int left, vector<int>& cur) {
        if (left == 0) { result.push_back(cur); return; }
        if (i == a.size() || left < 0) return;
        cur.push_back(a[i]);
        go(a, i + 1, left - a[i], cur);
        cur.pop_back();
        go(a, i + 1, left, cur);
    }
public:
    vector<vector<int>> subsets(vector<int> a, int target) {
        vector<int> cur;
        go(a, 0, target, cur);
        return result;
    }
};
int main() {
    for (auto& s : Solution().subsets({2, 3, 5, 7, 8}, 10)) {
        for (int x : s) cout << x << " ";
        cout << endl;
    }
}
