#include <bits/stdc++.h>
using namespace std;

int turn = 0;
int next(char name) { cout << name; return ++turn; }
#define A next('a')
#define B next('b')
#define SHOW(...) { __VA_ARGS__; cout << ' ' << __LINE__ << '\n'; }

struct Plain { int x, y; };
struct Made {
  int x, y;
  Made(int x, int y) : x(x), y(y) {}
  Made operator+(const Made& other) { return other; }
  int operator()(int, int) { return 0; }
  int operator[](int) { return 0; }
  void operator+=(int) {}
  Made& operator<<(int) { return *this; }
  void put(int) {}
};
bool operator==(const Made&, const Made&) { return true; }
istream& operator>>(istream& in, Made& made) { return in >> made.x; }
struct Child : Made { Child() : Made(A, B) {} Child(int) : Made{A, B} {} };
struct Holder { Made one, two; Holder() : one(A, B), two{A, B} {} };
Made kept(0, 0);
Made& made(char name) { next(name); return kept; }
Made returned() { return {A, B}; }
pair<int, int> both() { return {A, B}; }
string text(char name) { next(name); return "x"; }
void take(Made, pair<int, int> = {}) {}

int main() {
  vector<pair<int, int>> pairs;
  vector<Made> all;
  vector<int> row(1000);
  map<int, int> table;
  int cells[1000] = {};
  SHOW(Plain p{A, B})
  SHOW(Made m(A, B))
  SHOW(Made m{A, B})
  SHOW(Made m = {A, B})
  SHOW(delete new Made(A, B))
  SHOW(delete new Made{A, B})
  SHOW(make_unique<Made>(A, B))
  SHOW(returned())
  SHOW(take({A, B}))
  SHOW(Child c)
  SHOW(Child c(1))
  SHOW(Holder h)
  SHOW(both())
  SHOW(pair<int, int> p(A, B))
  SHOW(pair<int, int> p{A, B})
  SHOW(make_pair(A, B))
  SHOW(make_tuple(A, B))
  SHOW(tuple<int, int> t{A, B})
  SHOW(pairs.emplace_back(A, B))
  SHOW(pairs.push_back({A, B}))
  SHOW(all.emplace_back(A, B))
  SHOW(all.push_back({A, B}))
  SHOW(table.emplace(A, B))
  SHOW(table.insert({A, B}))
  SHOW(vector<int> v(A, B))
  SHOW(vector<int> v{A, B})
  SHOW(max(A, B))
  SHOW(max({A, B}))
  SHOW(table[A] = B)
  SHOW(table[A] += B)
  SHOW(row[A] = B)
  SHOW(cells[A] += B)
  SHOW(made('a') + made('b'))
  SHOW(made('a') == made('b'))
  SHOW(made('a') = made('b'))
  SHOW(made('a') += B)
  SHOW(made('a') << B << next('c'))
  SHOW(made('a')[B])
  SHOW(made('a')(B, next('c')))
  SHOW(made('a').put(B))
  SHOW(text('a') + text('b') + text('c'))
  SHOW(text('a') == text('b'))
  SHOW(text('a') < text('b'))
  SHOW(text('a').append(text('b')))
  SHOW(A + B * next('c'))
  SHOW(A - B)
  SHOW(A < B)
  SHOW(Made m(0, 0); istringstream("7") >> m; cout << m.x << isinf(-INFINITY) << boolalpha << isnan(1.0))
}
