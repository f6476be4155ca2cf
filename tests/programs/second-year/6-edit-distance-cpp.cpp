/**
 * @file
 * @brief Top-down edit distance, used as a tiny spelling checker
 */
#include <algorithm>  /// for std::min
#include <array>      /// for std::array
#include <cassert>    /// for assert
#include <cstdint>    /// for uint32_t
#include <iostream>   /// for IO operations
#include <optional>
#include <string>
#include <vector>

namespace dynamic_programming {
namespace edit_distance {
using Table = std::vector<std::vector<std::optional<uint32_t>>>;

uint32_t solve(const std::string &a, const std::string &b, std::size_t i,
               std::size_t j, Table *memo) {
    if (i == 0 || j == 0) {
        return static_cast<uint32_t>(i + j);
    }
    auto &cell = (*memo)[i][j];
    if (cell.has_value()) {
        return *cell;
    }
    if (a[i - 1] == b[j - 1]) {
        cell = solve(a, b, i - 1, j - 1, memo);
    } else {
        cell = 1 + std::min({solve(a, b, i, j - 1, memo),        // insert
                             solve(a, b, i - 1, j, memo),        // remove
                             solve(a, b, i - 1, j - 1, memo)});  // replace
    }
    return cell.value();
}

uint32_t distance(const std::string &a, const std::string &b) {
    Table memo(a.size() + 1, Table::value_type(b.size() + 1));
    return solve(a, b, a.size(), b.size(), &memo);
}
}  // namespace edit_distance
}  // namespace dynamic_programming

static void test() {
    namespace ed = dynamic_programming::edit_distance;
    assert(ed::distance("kitten", "sitting") == 3);
    std::array<std::string, 4> words = {"queue", "stack", "quest", "deque"};
    for (const auto &w : words) {
        std::cout << "qeue -> " << w << ": " << ed::distance("qeue", w) << "\n";
    }
    std::cout << "All tests have successfully passed!\n";
}

int main() {
    test();  // run self-test implementations
    return 0;
}
