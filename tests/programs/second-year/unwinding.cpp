#include <iostream>
#include <stdexcept>
#include <string>
using namespace std;
int made = 0, failsAt = -1;
struct Part {
  int id;
  Part() : id(++made) { if (id == failsAt) throw runtime_error("part"); cout << "+" << id << " "; }
  ~Part() { cout << "-" << id << " "; }
};
struct Base { Part own; ~Base() { cout << "-base "; } };
struct Whole : Base {
  Part first, second;
  Whole(bool fails) { Part local; if (fails) throw runtime_error("body"); }
  Whole() : Whole(false) { throw runtime_error("after delegating"); }
  ~Whole() { cout << "-whole "; }
};
struct Plain { Part a, b, c; };
template <class F> void attempt(int at, F make) {
  made = 0, failsAt = at;
  try { make(); } catch (const exception& e) { cout << e.what(); }
  cout << endl;
}
int main() {
  attempt(0, [] { Whole w(false); });
  attempt(0, [] { Whole w(true); });
  attempt(3, [] { Whole w(false); });
  attempt(2, [] { new Whole(false); });
  attempt(0, [] { Whole w; });
  attempt(3, [] { Plain p; });
  attempt(3, [] { Part row[4]; });
  attempt(3, [] { new Part[4]; });
}
