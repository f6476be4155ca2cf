#include <bits/stdc++.h>
using namespace std;
#define CHECK(x) cout << #x << ": " << (x) << "\n"
#define EQ(a, b) CHECK((a) == b)
#define TWICE(x) CHECK(2 * x)
#define CAT(a, b) a##b
int f(int a, int b) { return a + b; }

int main() {
  {
    vector<string> v{"张三", "zoe", "José", "Josf", "Jos", "Ann"};
    cout << max(v[0], v[1]) << min(v[2], v[3]) << (v[2] > v[3]) << (v[0].compare(v[1]) > 0)
         << (strcmp(v[0].c_str(), v[1].c_str()) > 0);
    set<string> s(v.begin(), v.end());
    map<pair<string, int>, int> m;
    for (auto& x : v) m[{x, 1}];
    sort(v.begin(), v.end());
    for (auto& x : v) cout << x;
    for (auto& x : s) cout << x;
    for (auto& x : m) cout << x.first.first;
    cout << (make_tuple(1, v[0]) < make_tuple(1, v[5])) << (v < vector<string>{"é"});
    priority_queue<string> q(v.begin(), v.end());
    cout << q.top();
    cout << endl;
  }
  {
    EQ(f(1, 2), 3);
    TWICE(f(1, 2) + 1);
    CHECK(1 /* c */ + 2);
    int CAT(, y) = 1;
    CHECK(y);
    cout << endl;
  }
  {
    string s;
    s.append("hello", 2);
    cout << s << setprecision(10) << sin(1.0f) << exp(1.0f) << log(2) << sqrt(5LL) << floor(7u)
         << log(size_t(9)) << ceil(2.5f) << sqrt((short)3) << sqrt('a') << sqrt(2.0L) * 0 << ldexp(1.0, 3)
         << copysign(2.0, -1.0) << numeric_limits<float>::lowest();
    cout << endl;
  }
  {
    vector<int> v{1, 3, 5, 2, 4}, a, b;
    auto odd = [](int x) { return x % 2; };
    cout << is_partitioned(v.begin(), v.end(), odd) << is_sorted_until(v.begin(), v.end()) - v.begin()
         << is_sorted_until(v.begin(), v.begin() + 2) - v.begin();
    remove_copy(v.begin(), v.end(), back_inserter(a), 3);
    remove_copy_if(v.begin(), v.end(), back_inserter(a), odd);
    rotate_copy(v.begin(), v.begin() + 2, v.end(), back_inserter(a));
    partition_copy(v.begin(), v.end(), back_inserter(a), back_inserter(b), odd);
    for (int x : a) cout << x;
    for (int x : b) cout << x;
    cout << endl;
  }
  {
    string s = "a";
    s.append(string("hello"), 3);
    cout << s;
    vector<int> a{1, 2}, b{2, 3}, c;
    set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), back_inserter(c));
    cout << c[0] << c[1];
    cout << endl;
  }
}
