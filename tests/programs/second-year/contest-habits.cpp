#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using std::cout, std::cin;
using namespace std;
using namespace __gnu_pbds;
template <class T> using Ranked = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
mt19937_64 engine(7);

template <class T> struct Box {
  T value;
  explicit Box<T>(T value) : value(value) {}
  ~Box<T>() {}
  Box<T> twice() { return Box<T>(2 * value); }
};
template struct Box<int>;

struct Named { string name; char letter; };
struct Shape { int sides; virtual ~Shape() {} };
struct Node : enable_shared_from_this<Node> {
  weak_ptr<Node> parent;
  int depth;
  Node() : depth(NULL) {}
};
namespace judge { inline namespace first { pair<int, int> marks[2]; } }
using judge::marks;

int main() {
  int n = 3;
  int row[n] = {7}, table[n][n] = {{0}};
  bool seen[n] = {};
  long* made = new long[n]{4};
  cout << row[0] << row[2] << table[2][2] << seen[2] << made[0] << made[2] << sizeof row << '\n';

  string words[] = {"a", "bc"};
  cout << sizeof words / sizeof words[0] << ' ' << sizeof(Named) << ' ' << sizeof(Shape) << ' ' << sizeof(pair<char, long>) << ' '
       << sizeof(vector<int>) << ' ' << sizeof(array<short, 3>) << ' ' << sizeof(map<int, int>) << ' ' << sizeof(shared_ptr<int>) << '\n';
  memset(marks, -1, sizeof marks);
  int rows[2][2] = {1, 2, 3, 4};
  swap(rows[0], rows[1]);
  qsort(rows[0], 2, sizeof(int), [](const void* a, const void* b) { return *(const int*) b - *(const int*) a; });
  char text[9];
  cin >> text + 1;
  cout << marks[1].second << rows[0][1] << text + 1 << getchar_unlocked() << ' ' << LONG_LONG_MAX << '\n';

  string line = "a1c";
  line.append(words[1].begin(), words[1].end());
  line.replace(line.begin(), line.begin() + 2, "x");
  line.insert(line.end(), 2, '!');
  cout << line << line.size() << ' ';
  line.assign(line, 1, 2);
  auto node = make_shared<Node>();
  node->parent = node->shared_from_this();
  cout << line << node.use_count() << node->depth << Box<int>(2).twice().value << ' ' << engine() << '\n';
}
