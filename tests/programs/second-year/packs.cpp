#include <array>
#include <bitset>
#include <deque>
#include <iostream>
#include <memory>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <vector>
using namespace std;
void say() { cout << "\n"; }
template <class T, class... Rest> void say(const T& first, const Rest&... rest) { cout << first << ' '; say(rest...); }
template <class T> T largest(T only) { return only; }
template <class T, class... Rest> T largest(T first, Rest... rest) { return max(first, largest(rest...)); }
template <class... All> int fromLeft(All... all) { return (... - all); }
template <class... All> int fromRight(All... all) { return (all - ...); }
template <class... All> bool every(All... all) { return (all && ...); }
template <class... All> void joined(All&&... all) { (cout << ... << all) << sizeof...(all); ((cout << ',' << all), ...); say(); }
template <class T, class... Rest> int count(T first, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) return 1;
  else return 1 + count(rest...);
}
template <class T> struct Box {
  T item;
  vector<unique_ptr<pair<int, string>>> made;
  Box(T given) : item(given) {}
  template <class... Args> void make(Args&&... args) { made.push_back(make_unique<pair<int, string>>(std::forward<Args>(args)...)); }
  [[nodiscard]] T get() const { return item; }
};
const int SIZE = 1e1 + 2;
int main() {
  say(1, "two", 3.5, largest(3, 9, 4));
  say(fromLeft(10, 3, 2), fromRight(10, 3, 2), every(), every(true, false), ::count('a', 2, "c"));
  joined("a", 1, 2.5);
  auto sum = [](auto... all) { return (0 + ... + all); };
  say(sum(), sum(1, 2, 3));

  Box box(2.5);
  box.make(4, "four");
  vector rows(2, vector<int>(3, 7));
  vector some = {3, 1, 2};
  set sorted(some.begin(), some.end());
  array letters{'a', 'b'};
  pair both(1, string("x"));
  auto [number, letter] = pair{2, 'y'};
  say(box.get(), box.made[0]->second, rows[1][2], *sorted.begin(), letters.size(), both.second, number, letter);

  deque<int> items = {1, 2};
  queue<string> line({"a", "b"});
  stack<int> pile(items);
  pile.pop();
  say(line.back(), pile.top(), items.size(), bitset<SIZE>(5));
}
