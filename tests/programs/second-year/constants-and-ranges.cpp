#include <bits/stdc++.h>
using namespace std;
const int N(3);
constexpr long M{2};
void w(ostream& o) { o << (&o == &cout) << (&o != &cerr); }

int main() {
  {
    bitset<N> b;
    array<int, M> a;
    const unsigned K{N + 1};
    bitset<K> c;
    cout << b << a.size() << c;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    w(cout);
    vector<int> a{1, 1, 2}, b;
    unique_copy(a.begin(), a.end(), back_inserter(b));
    cout << b.size() << equal(a.begin(), a.end(), b.begin(), b.end())
         << equal(a.begin() + 1, a.end(), b.begin(), b.end())
         << equal(a.begin(), a.end(), a.begin(), [](int x, int y) { return x == y; });
    cout << endl;
    cout.copyfmt(ostringstream());
  }
}
