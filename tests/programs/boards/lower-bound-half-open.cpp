#include <iostream>
#include <vector>

// The first index in [first, last) whose item is not below key.
int lowerBound(const std::vector<int>& v, int first, int last, int key) {
    if (first == last) return first;
    int middle = first + (last - first) / 2;
    if (v[middle] < key) return lowerBound(v, middle + 1, last, key);
    return lowerBound(v, first, middle, key);
}

int main() {
    std::vector<int> v = {1, 2, 2, 4, 5, 7, 7, 9};
    std::cout << lowerBound(v, 0, v.size(), 4) << "\n";
}
