#include <iostream>
#include <vector>
using namespace std;

int searchRotated(const vector<int> &nums, int target, int s, int e) {
    if (s > e) {
        return -1;
    }
    int mid = s + (e - s) / 2;
    // cout << "s=" << s << " e=" << e << endl;
    if (nums[mid] == target) {
        return mid;
    }
    if (nums[s] <= nums[mid]) {
        // left half is sorted
        if (nums[s] <= target && target < nums[mid])
            return searchRotated(nums, target, s, mid - 1);
        return searchRotated(nums, target, mid + 1, e);
    }
    if (nums[mid] < target && target <= nums[e])
        return searchRotated(nums, target, mid + 1, e);
    return searchRotated(nums, target, s, mid - 1);
}

int main() {
    vector<int> nums{31, 40, 47, 58, 2, 6, 11, 19, 25};
    int queries[4] = {6, 47, 25, 13};
    for (int i = 0; i < 4; i++) {
        int ans = searchRotated(nums, queries[i], 0, nums.size() - 1);
        if (ans == -1) cout << queries[i] << " not present" << endl;
        else cout << queries[i] << " found at " << ans << endl;
    }
    return 0;
}
