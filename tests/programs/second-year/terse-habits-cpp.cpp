#include <algorithm>
#include <bitset>
#include <cfenv>
#include <complex>
#include <forward_list>
#include <iostream>
#include <iomanip>
#include <map>
#include <mutex>
#include <set>
#include <sstream>
#include <unordered_set>
#include <vector>

struct Cell { int row, column; bool operator==(const Cell& other) const { return row == other.row && column == other.column; } };
struct Key { std::string name; bool operator==(const Key& other) const { return name == other.name; } };
namespace std {
template <> struct hash<Cell> { size_t operator()(const Cell& cell) const { return hash<int>()(cell.row) * 31 + cell.column; } };
}
template <> struct std::hash<Key> { size_t operator()(const Key& key) const { return std::hash<std::string>()(key.name); } };
using namespace std;

void show(double) { cout << "double "; }
void early() { show(1); }
void show(int) { cout << "int "; }

struct Base { void say(int) { cout << "base int "; } void say(char) { cout << "base char "; } };
struct Derived : Base { using Base::say; void say(int) { cout << "derived int "; } };

template <size_t N> class Holder final { public: size_t size() { return N; } };
template <class T> enable_if_t<is_integral_v<T>, string> kind(T) { return "whole "; }
template <class T> typename enable_if<is_floating_point<T>::value, string>::type kind(T) { return "real "; }
template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>> T twice(T x) {
  static_assert(std::is_convertible<const T&, int>::value, "a number");
  return 2 * x;
}

int depth(int n, vector<int> path = {}, pair<int, int> start = {1, 2}) {
  path.push_back(n);
  return n < 0 ? throw invalid_argument("negative") : n ? depth(n - 1, path) : path.size() + start.second;
}
void clear(int& n) { if (n) return n = 0, void(); }

using Wave = vector<complex<double>>;
Wave transform(const Wave& all) {
  size_t n = all.size();
  if (n == 1) return all;
  Wave halves[2], result(n);
  for (size_t i = 0; i < n; i++) halves[i % 2].push_back(all[i]);
  Wave even = transform(halves[0]), odd = transform(halves[1]);
  for (size_t i = 0; i < n; i++) result[i] = even[i % (n / 2)] + polar(1.0, -2 * M_PI * i / n) * odd[i % (n / 2)];
  return result;
}

int main() try {
  early(), show(1);
  Derived derived;
  derived.say(1), derived.say('a');
  Holder<3> holder;
  cout << holder.size() << ' ' << kind(1) << kind(1.5) << twice(4) << ' ' << depth(3) << '\n';

  unordered_set<Cell> cells{{1, 2}, {3, 4}, {1, 2}};
  unordered_set<Key> keys{{"b"}, {"a"}, {"c"}};
  for (auto& cell : cells) cout << cell.row;
  for (auto& key : keys) cout << key.name;
  map<int, string> names;
  names.insert({{4, "four"}, {5, "five"}}), names.insert({6, "six"});
  set<int> few;
  few.insert({3, 1});
  set<string> words;
  words.insert({"b", "a"});
  set<vector<int>> rows;
  rows.insert({3, 1});
  cout << ' ' << names.size() << few.size() << words.size() << rows.size() << '\n';

  vector<int> all;
  for (int i = 0; i < 40; i++) all.push_back(i * 17 % 41);
  vector<int> other = all;
  nth_element(all.begin(), all.begin() + 11, all.end());
  partial_sort(other.begin(), other.begin() + 5, other.end(), greater<int>());
  for (int i = 0; i < 40; i++) cout << all[i] << ':' << other[i] << ' ';
  cout << is_permutation(all.begin(), all.end(), other.begin()) << max({1, -5, 3}, [](int a, int b) { return a * a < b * b; }) << '\n';

  string text = R"end(a)"b)end";
  Cell *made = new(struct Cell), *spare = new (nothrow) Cell{5, 6};
  int n = 4;
  clear(n);
  forward_list<int> chain{1};
  chain.push_front(2);
  bitset<4> bits("101");
  cout << &text[1] << string(text.c_str(), text.c_str() + 2) << (text.find('z') == text.npos) << spare->row << n << chain.front() << bits.flip(3) << '\n';
  delete made;
  if (cout << "ok") cout << cout.fill('*') << setw(3) << 1 << '\n';

  for (auto& each : transform({1, 2, 4, 8})) cout << fixed << setprecision(2) << setw(16) << each + 1.0 * complex<double>(0, 1) << abs(each) << '\n';
  return depth(-1);
} catch (const exception& error) {
  cout << error.what() << '\n';
} catch (...) {
  return 2;
}
