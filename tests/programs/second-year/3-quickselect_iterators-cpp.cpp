#include <algorithm>
#include <cassert>
#include <iostream>
#include <iterator>
#include <vector>
namespace ds {
template <class It>
auto select(It first, It last, long k) -> typename std::iterator_traits<It>::value_type {
    assert(k < std::distance(first, last));
    auto pivot = *std::next(first, (last - first) / 2);
    It lo = std::partition(first, last, [pivot](const auto& x) { return x < pivot; });
    It hi = std::partition(lo, last, [pivot](const auto& x) { return x == pivot; });
    if (k < lo - first) return ds::select(first, lo, k);
    if (k < hi - first) return pivot;
    return ds::select(hi, last, k - (hi - first));
}
} // namespace ds

int main() {
    std::vector<int> v{7, 10, 4, 3, 20, 15, 8};
    for (long k : {0, 3, 6}) {
        std::cout << "rank " << k << ": " << ds::select(v.begin(), v.end(), k) << '\n';
    }
    return 0;
}
