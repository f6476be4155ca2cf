#include <bits/stdc++.h>
using namespace std;
struct P {
  int k;
  char c;
};

int main() {
  {
    cout << setw(8) << string("é") << "|" << left << setw(6) << 1.5 << "|" << setw(3) << endl
         << "a"
         << "|";
    cout << hex << (short)-1 << " " << -1LL << dec << " " << (unsigned char)65 << setbase(8) << 9;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    cout << fixed << setprecision(1) << 5 << " " << 0.25f << " " << 1e15 << " ";
    cout.unsetf(ios::fixed);
    cout << 15.0 << " ";
    cout.precision(3);
    cout << 1234.5 << " " << 0.0001234 << " " << 999.9 << " " << 1.0 / 0;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    istringstream in("1 2 true 07 ff");
    bool a, b;
    in >> a >> b;
    cout << a << b << in.fail();
    in.clear();
    in >> boolalpha >> b;
    int x, y;
    in >> x >> hex >> y;
    cout << b << x << y;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    istringstream in("ab\n\n");
    string s = "k";
    int n = 0;
    while (!in.eof()) {
      getline(in, s);
      n++;
    }
    cout << n << "[" << s << "]";
    istringstream e("");
    s = "k";
    e >> s;
    cout << s;
    getline(e, s);
    cout << s;
    char c = 'z';
    e >> c;
    cout << c;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    stringstream s;
    s << 12;
    int a;
    s >> a;
    s << 34;
    cout << s.str();
    s.clear();
    s << 56;
    s >> a;
    cout << a << s.str();
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    string s = "a,b";
    cout << s.substr(s.find(';') + 1) << (int)s.find('z') << (s.find('z') == -1) << (s.size() - 4 > 0)
         << s.erase(1) << s.rfind("a", 0);
    int p = s.find('q');
    cout << (p == string::npos);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    string s = "abab";
    s.replace(0, 1, s);
    s += s;
    s.insert(1, s);
    cout << s.size();
    s.erase(remove(s.begin(), s.end(), 'a'), s.end());
    cout << s;
    cout << string(s, 1, 2) << s.compare(0, 2, "bb") << string("abc", 1, 1);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    map<int, vector<int>> m;
    auto& r = m[1];
    for (int i = 2; i < 9; i++) m[i];
    r.push_back(1);
    cout << m[1].size();
    auto c = m;
    c[1].clear();
    cout << m[1].size() << (c == m) << (c < m);
    m.erase(m.begin(), m.find(7));
    cout << m.rbegin()->first << m.size();
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<double> v{0.0, -0.0};
    cout << count(v.begin(), v.end(), 0) << (v == vector<double>{0, 0});
    set<double> s(v.begin(), v.end());
    cout << s.size();
    vector<int> w{1, 2};
    cout << count(w.begin(), w.end(), 1.5) << (find(w.begin(), w.end(), 2.7) == w.end())
         << lower_bound(w.begin(), w.end(), 1.5) - w.begin() << binary_search(w.begin(), w.end(), 1.5);
    vector<long long> l{1LL << 32};
    cout << accumulate(l.begin(), l.end(), 0);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<int> v(3);
    fill(v.begin(), v.end(), 2.9);
    iota(v.begin(), v.end(), 0.5);
    cout << v[2];
    vector<char> c(2);
    iota(c.begin(), c.end(), 'a');
    cout << c[1];
    vector<double> d(v.begin(), v.end());
    cout << d[1] / 2;
    copy(c.begin(), c.end(), v.begin());
    cout << v[0];
    pair<int, int> p = make_pair(1.9, 2);
    cout << p.first;
    pair<long long, double> q = p;
    cout << q.second / 4;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<string> v{"a", "b"};
    string t = move(v[0]);
    cout << v[0].size();
    vector<string> w = move(v);
    cout << v.size();
    auto u = make_unique<int>(1);
    auto k = move(u);
    cout << !u;
    swap(w[0], w[0]);
    cout << w[1];
    string x = exchange(t, "z");
    cout << x << t;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    queue<int> q;
    stack<int> s;
    deque<int> d{1, 2};
    stack<int> t(d);
    queue<int> r(d);
    cout << t.top() << r.front() << r.back() << (s == t) << (s < t);
    s.swap(t);
    cout << s.size();
    q = r;
    r.pop();
    cout << q.size();
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<int> v{2, 1, 2};
    int n = 0;
    do n++;
    while (next_permutation(v.begin(), v.end()));
    cout << n << v[0];
    vector<int> e;
    cout << next_permutation(e.begin(), e.end()) << (max_element(e.begin(), e.end()) == e.end())
         << all_of(e.begin(), e.end(), [](int) { return false; });
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    vector<P> v;
    for (int i = 0; i < 20; i++) v.push_back({i * 7 % 3, char('a' + i)});
    auto w = v;
    auto f = [](P a, P b) { return a.k < b.k; };
    sort(v.begin(), v.end(), f);
    for (auto p : v) cout << p.c;
    stable_sort(w.begin(), w.end(), f);
    for (auto p : w) cout << p.c;
    cout << max(v[0], v[1], f).c << min(v[0], v[1], f).c;
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    cout << stoi("+7") << stoll("-9000000000") << stod(".5") << stof("0.1") << stoul("-1");
    try {
      stoi("99999999999");
    } catch (out_of_range& e) {
      cout << e.what();
    }
    try {
      stod("abc");
    } catch (invalid_argument& e) {
      cout << e.what();
    }
    cout << to_string(0.1f) << to_string(-0.0) << to_string((short)3);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    bitset<70> b;
    b.set(69);
    b >>= 68;
    cout << b.to_ullong() << b.any() << b.all();
    b.flip();
    cout << b.count();
    b.reset();
    b[3] = b[2] = 1;
    cout << (b & (b << 1)).count() << b.test(2);
    try {
      b.test(70);
    } catch (out_of_range&) {
      cout << "r";
    }
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    mt19937 g(1);
    uniform_int_distribution<int> d(-3, 3);
    uniform_real_distribution<double> u(0, 1);
    vector<int> v{1, 2, 3, 4, 5};
    shuffle(v.begin(), v.end(), g);
    cout << d(g) << u(g) << g() << v[0] << v[4];
    default_random_engine e;
    cout << d(e) << e();
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    cout << max(1u, 2u) - 3 << " " << abs(-3) / 2 << " " << abs(3u > 2 ? -1.5f : 0) << " "
         << min<long long>(1, 2LL) << " " << max<int>(2.9, 1) << " " << pow(2, -1) << " " << fabs(-3) / 2
         << " " << round(7 / 2) << " " << floor(-7 / 2.0) << " " << setprecision(9) << fmod(5.5f, 0.7f) << " "
         << pow(1.1f, 2.0f) << " " << round(1e7f / 3) / 3 << " " << hypot(1.0f, 1.0f) << " " << log2(3.0f)
         << " " << fabs(0.1f) / 3 << " " << atan2(1.0f, 2.0f);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    string_view s = "hello";
    s.remove_prefix(1);
    cout << s.substr(1, 2) << s.size() << (s == "ello") << s.find('l');
    char b[] = "ab";
    string t(b);
    b[0] = 'x';
    cout << t << (t == "ab") << ("ab" == t);
    cout << endl;
    cout.copyfmt(ostringstream());
  }
  {
    stringstream s("1");
    int a = 0;
    s >> a;
    s.str("2");
    s >> a;
    cout << a << s.fail();
    s.clear();
    s >> a;
    cout << a;
    s.clear();
    s.str("");
    s << 7 << " " << 8;
    s >> a;
    s << 9;
    s >> a;
    cout << a;
    string w;
    stringstream t;
    for (string x : {"a b", "c"}) {
      t << x;
      while (t >> w) cout << w;
    }
    cout << endl;
    cout.copyfmt(ostringstream());
  }
}
