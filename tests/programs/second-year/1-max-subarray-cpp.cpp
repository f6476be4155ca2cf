#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>

using Result = std::tuple<int, int, int>;  // sum, from, to

Result crossing(const std::vector<int>& a, int lo, int mid, int hi) {
    int bestL = a[mid], from = mid;
    for (int i = mid, s = 0; i >= lo; --i) {
        s += a[i];
        if (s > bestL) { bestL = s; from = i; }
    }
    int bestR = a[mid + 1], to = mid + 1;
    for (int j = mid + 1, s = 0; j <= hi; ++j) {
        s += a[j];
        if (s > bestR) { bestR = s; to = j; }
    }
    return std::make_tuple(bestL + bestR, from, to);
}

Result maxSubarray(const std::vector<int>& a, int lo, int hi) {
    if (lo == hi) return {a[lo], lo, hi};
    const int mid = (lo + hi) / 2;
    auto left = maxSubarray(a, lo, mid);
    auto right = maxSubarray(a, mid + 1, hi);
    return std::max({left, right, crossing(a, lo, mid, hi)});
}

int main() {
    const std::vector<int> change{4, -7, 12, -3, 8, -20, 6, 5, -1};
    auto [sum, from, to] = maxSubarray(change, 0, change.size() - 1);
    std::cout << "best sum " << sum << " on [" << from << ", " << to << "]\n";
}
