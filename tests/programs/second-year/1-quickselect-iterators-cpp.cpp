#include <algorithm>
#include <iostream>
#include <iterator>
#include <vector>

// k-th smallest element (k counts from 0), expected linear time
template <typename It>
auto quickselect(It first, It last, std::ptrdiff_t k) -> typename std::iterator_traits<It>::value_type
{
    auto pivot = *std::next(first, std::distance(first, last) / 2);
    It lt = std::partition(first, last, [pivot](const auto& x) { return x < pivot; });
    It gt = std::partition(lt, last, [pivot](const auto& x) { return !(pivot < x); });

    if (k < lt - first)
        return quickselect(first, lt, k);
    if (k < gt - first)
        return pivot;
    return quickselect(gt, last, k - (gt - first));
}

int main()
{
    const std::vector<int> data{29, 4, 71, 15, 8, 42, 15, 63, 1};
    std::copy(data.begin(), data.end(), std::ostream_iterator<int>(std::cout, " "));
    std::cout << '\n';
    for (int k : {0, 4, 8}) {
        auto work = data;
        std::cout << "rank " << k << ": " << quickselect(work.begin(), work.end(), k) << '\n';
    }
}
