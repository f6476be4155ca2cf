/**
 * @file
 * @brief Selection of the k-th smallest element with the median of medians,
 * checked against a recursive binary search on the sorted input.
 */
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <optional>
#include <type_traits>
#include <vector>

namespace search::selection {
namespace {
constexpr std::ptrdiff_t kGroup = 5;  ///< size of each group
}  // namespace

/**
 * @param values the input, taken by value
 * @param k zero based rank
 * @returns the k-th smallest value
 */
template <typename T>
std::enable_if_t<std::is_arithmetic_v<T>, T> kth(std::vector<T> values, std::size_t k) {
    assert(k < values.size());
    if (values.size() <= static_cast<std::size_t>(kGroup)) {
        std::sort(values.begin(), values.end());
        return values[k];
    }

    std::vector<T> medians;
    for (auto it = values.begin(); it != values.end();) {
        const auto len = std::min<std::ptrdiff_t>(kGroup, values.end() - it);
        std::sort(it, it + len);
        medians.push_back(it[len / 2]);
        std::advance(it, len);
    }
    const T pivot = kth(medians, medians.size() / 2);

    std::vector<T> low, high;
    std::copy_if(values.begin(), values.end(), std::back_inserter(low),
                 [pivot](T x) { return x < pivot; });
    std::copy_if(values.begin(), values.end(), std::back_inserter(high),
                 [=](T x) { return pivot < x; });

    const std::size_t not_high = values.size() - high.size();
    if (k < low.size()) return kth(std::move(low), k);
    if (k < not_high) return pivot;
    return kth(std::move(high), k - not_high);
}

/** @returns an iterator to the key, if it is present */
template <typename It, typename T = typename std::iterator_traits<It>::value_type>
std::optional<It> locate(It first, It last, const T &key) {
    if (first == last) return std::nullopt;
    It mid = first + (last - first) / 2;
    if (*mid == key) return mid;
    return key < *mid ? locate(first, mid, key) : locate(std::next(mid), last, key);
}
}  // namespace search::selection

static void test() {
    std::vector<int16_t> data(23);
    std::generate(data.begin(), data.end(), [x = 1]() mutable {
        x = x * 29 % 101;
        return static_cast<int16_t>(x);
    });
    auto sorted = data;
    std::sort(sorted.begin(), sorted.end());

    for (std::size_t k = 0; k < data.size(); k += 11) {
        const auto value = search::selection::kth(data, k);
        const auto where = search::selection::locate(sorted.cbegin(), sorted.cend(), value);
        assert(where.has_value() && **where == sorted[k]);
        std::cout << "rank " << std::setw(2) << k << ": " << value << '\n';
    }

    const std::vector<double> reals{0.5, 9.25, 3.5, 7.75, 1.0, 6.5, 4.125};
    const double median = search::selection::kth(reals, 3);
    assert(std::fabs(median - 4.125) < 1e-9);
    std::cout << std::fixed << std::setprecision(3) << "median " << median << '\n';
}

int main() {
    test();
    return 0;
}
