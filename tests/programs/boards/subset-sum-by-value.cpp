#include <iostream>
#include <vector>
using namespace std;

bool canMake(vector<int> nums, int index, int target) {
    if (target == 0) return true;
    if (index == nums.size()) return false;
    return canMake(nums, index + 1, target - nums[index]) || canMake(nums, index + 1, target);
}

int main() {
    vector<int> nums = {1, 1, 5, 2};
    cout << (canMake(nums, 0, 4) ? "yes" : "no") << endl;
}
