#include <bits/stdc++.h>
using namespace std;

int main() {
  {
    string s = "hello";
    cout << s.find("", 5) << " " << (s.find("", 6) == string::npos) << s.rfind('l', 2) << s.rfind("")
         << s.find_last_of("l", 2) << s.find_first_not_of("hel") << s.substr(5).size()
         << s.compare(1, 2, "el") << s.compare("help");
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    string s = "abc";
    s.insert(1, 2, 'x');
    s.erase(s.begin());
    s.replace(1, 10, "Q");
    s.append("hello", 2);
    s.append(string("hello"), 3);
    cout << s;
    s.assign(3, 'z');
    s.resize(5, 'y');
    cout << s << string("hello", 2) << string(string("hello"), 2);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    size_t n;
    cout << stoi("  -12ab", &n) << n << stol("0x1f", nullptr, 16) << stod("1e2x") << stoi("017", 0, 0)
         << to_string(1.5) << to_string('a') << to_string(true) << to_string(1e20);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    cout << setw(6) << left << 1 << "|" << setfill('*') << setw(4) << right << "a" << showpos << 3 << 3u
         << 2.5 << noshowpos << hex << -1 << showbase << 255 << uppercase << 255 << oct << 8 << dec
         << boolalpha << true << setw(6) << false;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    cout << 1e6 << " " << 123456.7 << " " << 1e-5 << " " << setprecision(0) << 2.5 << " " << fixed << 2.5
         << " " << 3.5 << scientific << setprecision(2) << 12345.0 << defaultfloat << showpoint << 1.0 << " "
         << 100.0 << " " << -0.0;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    istringstream in("12 x 3");
    int a = 1, b = 1, c = 1;
    in >> a >> b >> c;
    cout << a << b << c << in.fail() << in.eof();
    in.clear();
    string w;
    in >> w;
    cout << w;
    in >> c;
    cout << c << in.eof() << in.good();
    in >> a;
    cout << a;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    istringstream in("a b\ncd");
    char c;
    in.get(c);
    cout << c;
    in.ignore();
    cout << (char)in.peek();
    in.ignore(100, '\n');
    in >> c;
    in.putback(c);
    char b[9];
    in.getline(b, 9);
    cout << b << in.eof() << in.fail() << in.peek();
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<int> v{1, 2, 2, 3, 2};
    auto e = remove(v.begin(), v.end(), 2);
    for (int x : v) cout << x;
    cout << e - v.begin();
    v = {1, 1, 2, 2, 3};
    unique(v.begin(), v.end());
    for (int x : v) cout << x;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<int> v{5, 2, 8, 1, 9, 3, 7};
    partition(v.begin(), v.end(), [](int x) { return x % 2; });
    for (int x : v) cout << x;
    nth_element(v.begin(), v.begin() + 3, v.end());
    for (int x : v) cout << x;
    partial_sort(v.begin(), v.begin() + 2, v.end(), greater<int>());
    for (int x : v) cout << x;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<int> v{3, 1, 3, 1};
    cout << max_element(v.begin(), v.end()) - v.begin() << min_element(v.begin(), v.end()) - v.begin();
    auto p = minmax_element(v.begin(), v.end());
    cout << p.first - v.begin() << p.second - v.begin();
    cout << rotate(v.begin(), v.begin() + 1, v.end()) - v.begin();
    cout << prev_permutation(v.begin(), v.end());
    for (int x : v) cout << x;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<double> v{1.5, 2.5};
    cout << accumulate(v.begin(), v.end(), 0) << accumulate(v.begin(), v.end(), 0.0)
         << inner_product(v.begin(), v.end(), v.begin(), 0) << gcd(-4, 6) << lcm(0, 3) << __gcd(-4, 6)
         << __gcd(4, -6) << clamp(5, 1, 3) << abs(-2.5) << lcm(100000LL, 300001);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    multiset<int> s{1, 2, 2, 3};
    cout << s.erase(2) << s.count(2);
    multimap<int, char> m;
    m.insert({1, 'a'});
    m.insert({1, 'b'});
    m.emplace(0, 'c');
    for (auto& [k, c] : m) cout << c;
    cout << m.find(1)->second;
    map<int, int> q{{1, 1}, {1, 2}};
    q.insert({1, 3});
    q.emplace(1, 4);
    cout << q[1];
    q.insert_or_assign(1, 5);
    cout << q.at(1);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<int> v{1, 2, 3};
    v.insert(v.begin(), v[2]);
    v.push_back(v[0]);
    v.insert(v.end(), 2, 7);
    v.erase(v.begin() + 1, v.begin() + 1);
    v.resize(9, 4);
    v.assign(v.size() - 6, v[1]);
    for (int x : v) cout << x;
    vector<int> w(2, 3), z{2, 3};
    cout << w[0] << z[0] << (w < z);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    try {
      vector<int>().at(2);
    } catch (exception& e) {
      cout << e.what();
    }
    try {
      string("a").substr(3);
    } catch (exception& e) {
      cout << e.what();
    }
    try {
      stoi("x");
    } catch (exception& e) {
      cout << e.what();
    }
    try {
      map<int, int>().at(1);
    } catch (exception& e) {
      cout << e.what();
    }
    try {
      string("a").at(1);
    } catch (exception& e) {
      cout << e.what();
    }
    try {
      optional<int>().value();
    } catch (exception& e) {
      cout << e.what();
    }
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    bitset<6> b(37);
    cout << b << b.count() << (b << 2) << (~b) << b.to_ulong() << b[0] << bitset<4>(-1) << bitset<4>("10")
         << b.to_string().size();
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    cout << numeric_limits<double>::min() << " " << numeric_limits<float>::max() << " "
         << numeric_limits<double>::lowest() << " " << numeric_limits<unsigned>::max() << " "
         << (int)numeric_limits<char>::min() << numeric_limits<double>::infinity()
         << numeric_limits<double>::epsilon() << numeric_limits<short>::max();
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    string a = "\xe9", b = "a";
    cout << (a < b) << (int)a[0] << toupper('a') << (char)tolower('B') << (isalpha('a') != 0) << ('a' + 1)
         << (true + true) << sizeof('a') << (uint8_t)65 << (int8_t)66;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<int> v{1, 2, 3};
    auto r = find(v.rbegin(), v.rend(), 2);
    cout << r - v.rbegin() << *r.base();
    v.erase(next(r).base());
    sort(v.rbegin(), v.rend());
    for (int x : v) cout << x;
    cout << distance(v.end(), v.begin());
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    shared_ptr<int> a = make_shared<int>(1);
    weak_ptr<int> w = a;
    {
      auto b = a;
      cout << a.use_count();
    }
    a = a;
    cout << w.use_count();
    a.reset();
    cout << w.expired() << (w.lock() == nullptr);
    unique_ptr<int[]> u(new int[2]());
    cout << u[1];
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    optional<int> o = 0;
    cout << (bool)o << (o == 0) << (o == nullopt) << o.value_or(4) << (o < 1);
    optional<bool> f = false;
    if (f) cout << "y";
    o.reset();
    cout << (o < 0);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    cout << pow(2, 10) << " " << pow(10, 7) << " " << (int)pow(5, 2) << " " << round(-2.5) << " "
         << fmod(-7, 3) << " " << ceil(-0.5) << " " << log2(8) << " " << sqrt(2.0f) * 1e7 - 14142130 << " "
         << lround(2.5) << " " << trunc(-1.7) << " " << abs(-2147483649LL) << " " << setprecision(10)
         << pow(1.1f, 2) << " " << sin(1.0f);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    priority_queue<int> q;
    vector<int> v{3, 1, 4, 1, 5};
    priority_queue<int, vector<int>, greater<int>> g(v.begin(), v.end());
    cout << g.top();
    make_heap(v.begin(), v.end());
    pop_heap(v.begin(), v.end());
    for (int x : v) cout << x;
    cout << is_heap(v.begin(), v.end() - 1);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    set<int, greater<int>> s{1, 5, 3};
    cout << *s.lower_bound(4) << *s.upper_bound(3) << *s.rbegin() << *prev(s.end()) << s.insert(5).second;
    auto r = s.equal_range(3);
    s.erase(r.first, s.end());
    cout << s.size();
    set<pair<int, int>> p{{1, 2}, {1, 1}};
    cout << p.begin()->second;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    string s = "abc";
    s += 65;
    s = s + 'd';
    s.push_back(0);
    cout << s.size() << strlen(s.c_str());
    s = 'x';
    cout << s << s[1] + 0;
    string t(3, 65);
    cout << t << string{65, 66} << ("a" + t > t);
    transform(t.begin(), t.end(), t.begin(), ::tolower);
    cout << t << string(t.rbegin(), t.rend());
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<int> v{1, 2, 3, 4, 5};
    copy_backward(v.begin(), v.begin() + 3, v.end());
    for (int x : v) cout << x;
    adjacent_difference(v.begin(), v.end(), v.begin());
    for (int x : v) cout << x;
    partial_sum(v.begin(), v.end(), v.begin());
    for (int x : v) cout << x;
    stable_partition(v.begin(), v.end(), [](int x) { return x % 2 == 0; });
    for (int x : v) cout << x;
    cout << is_permutation(v.begin(), v.end(), v.begin())
         << lexicographical_compare(v.begin(), v.end(), v.begin(), v.end());
    cout << endl;
    cout.copyfmt(ostringstream());
  }
}
