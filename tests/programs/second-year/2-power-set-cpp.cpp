#include <iostream>
#include <string>
#include <vector>

template <typename T>
std::ostream& operator<<(std::ostream& os, const std::vector<T>& v) {
    os << '{';
    const char* sep = "";
    for (const auto& x : v) {
        os << sep << x;
        sep = ", ";
    }
    return os << '}';
}

template <typename T>
std::vector<std::vector<T>> powerSet(std::vector<T> items) {
    if (items.empty()) return {std::vector<T>{}};
    T last = items.back();
    items.pop_back();
    auto without = powerSet(items);
    auto result = without;
    for (auto subset : without) {
        subset.push_back(last);
        result.push_back(std::move(subset));
    }
    return result;
}

int main() {
    std::cout << powerSet(std::vector<int>{1, 2, 3}) << '\n';
    std::cout << powerSet<std::string>({"tea", "milk"}) << '\n';
}
