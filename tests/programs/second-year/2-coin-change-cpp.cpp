#include <iostream>
#include <optional>
#include <unordered_map>
#include <vector>

namespace {

const std::vector<int> kCoins = {4, 7, 10};
std::unordered_map<int, std::optional<int>> memo;

std::optional<int> fewest(int amount) {
  if (amount == 0) return 0;
  if (auto it = memo.find(amount); it != memo.end()) return it->second;
  std::optional<int> best;
  for (int coin : kCoins) {
    if (coin > amount) break;
    if (auto sub = fewest(amount - coin); sub && (!best || *sub + 1 < *best)) best = *sub + 1;
  }
  return memo[amount] = best;
}

int ways(int amount, std::size_t i = 0) {
  if (amount == 0) return 1;
  if (amount < 0 || i == kCoins.size()) return 0;
  return ways(amount - kCoins[i], i) + ways(amount, i + 1);
}

}  // namespace

int main() {
  for (int amount : {9, 14, 28}) {
    std::cout << amount << ": ";
    if (const auto n = fewest(amount)) {
      std::cout << n.value() << " coins, " << ways(amount) << " ways\n";
    } else {
      std::cout << "impossible\n";
    }
  }
}
