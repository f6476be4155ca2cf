#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>
using namespace std;
void which(const string&) { cout << "kept\n"; }
void which(string&&) { cout << "given up\n"; }
template <class T> void pass(T&& x) { which(std::forward<T>(x)); }
template <class T> void passTwice(T&& x) { pass(std::forward<T>(x)); }
template <class T> struct Holder {
  T held;
  void put(T&& x) { held = std::forward<T>(x); }
};
int depth = 1;
void greet() { cout << "global\n"; }
template <class T> struct Base { int depth = 2; void greet() { cout << "base\n"; } };
template <class T> struct Dependent : Base<T> {
  void go() { greet(); this->greet(); cout << depth << this->depth << "\n"; }
};
template <class T> struct Fixed : Base<int> {
  void go() { greet(); cout << depth << "\n"; }
};
int main() {
  string s = "a";
  pass(s), pass(string("b")), pass(move(s)), passTwice(s), passTwice(string("c"));
  Holder<unique_ptr<int>> holder;
  holder.put(make_unique<int>(7));
  cout << *holder.held << "\n";
  Dependent<char>().go();
  Fixed<char>().go();

  vector<bool> seen(3);
  auto bit = seen[0];
  bool copy = seen[1];
  bit = true, copy = true;
  cout << seen[0] << seen[1] << "\n";
  for (auto each : seen) each = !each;
  auto last = seen.back();
  seen[2] = false;
  cout << seen[0] << seen[1] << last << "\n";
}
