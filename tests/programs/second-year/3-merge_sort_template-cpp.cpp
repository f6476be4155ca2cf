#include <iostream>
#include <string>
#include <vector>

template <typename T>
void mergeSort(std::vector<T>& a) {
    if (a.size() < 2) return;
    auto mid = a.begin() + a.size() / 2;
    std::vector<T> left(a.begin(), mid), right(mid, a.end());
    mergeSort(left);
    mergeSort(right);
    std::size_t i = 0, j = 0, k = 0;
    while (i < left.size() && j < right.size())
        a[k++] = right[j] < left[i] ? right[j++] : left[i++];
    while (i < left.size()) a[k++] = left[i++];
    while (j < right.size()) a[k++] = right[j++];
}

int main() {
    std::vector<int> nums{38, 27, 43, 3, 9};
    std::vector<std::string> words{"pear", "fig", "apple"};
    mergeSort(nums);
    mergeSort(words);
    for (int n : nums) std::cout << n << ' ';
    for (const auto& w : words) std::cout << w << ' ';
    std::cout << '\n';
}
