#include <bits/stdc++.h>
using namespace std;
struct Job { string name; int rank; bool operator<(const Job& o) const { return rank < o.rank; } };
template <class C> void show(const C& all) { for (const auto& x : all) cout << x << ' '; cout << '\n'; }
int main() {
  unordered_map<string, int> words; unordered_set<int> seen;
  for (int i = 0; i < 40; i++) words["w" + to_string(i * i)] += i, seen.insert(i * 37 % 101);
  words.erase("w4"); seen.erase(37);
  for (auto& [w, n] : words) cout << w << '=' << n << ' ';
  show(seen); show(unordered_set<int>{5, 18, 2, 31, 7});
  vector<Job> jobs; priority_queue<Job> queue;
  for (int i = 0; i < 50; i++) jobs.push_back({"j" + to_string(i), i * 7 % 5}), queue.push(jobs.back());
  sort(jobs.begin(), jobs.end());
  for (auto& job : jobs) cout << job.name << queue.top().name << ' ', queue.pop();
  priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> near;
  near.emplace(3, 1); near.push({1, 2}); cout << near.top().second << '\n';
  list<int> l{1, 2, 3, 4}; auto third = next(l.begin(), 2); l.push_front(0); l.splice(l.begin(), l, third); l.remove(2);
  cout << *third << ' '; show(l);
  map<int, string, greater<int>> m{{1, "a"}, {5, "b"}}; auto it = m.find(1); auto [at, isNew] = m.insert({3, "c"});
  cout << it->second << at->second << isNew << m.erase(5) << m.rbegin()->first << '\n';
  vector<int> v(8); iota(v.begin(), v.end(), 1); mt19937 engine(42); shuffle(v.begin(), v.end(), engine); show(v);
  cout << uniform_int_distribution<int>(1, 100)(engine) << ' ' << accumulate(v.begin(), v.end(), 1L, multiplies<long>()) << '\n';
  sort(v.rbegin(), v.rend()); v.erase(remove_if(v.begin(), v.end(), [](int x) { return x % 3 == 0; }), v.end()); show(v);
  string s = "abc"; do cout << string(s.rbegin(), s.rend()) << ' '; while (next_permutation(s.begin(), s.end()));
  transform(s.begin(), s.end(), s.begin(), ::toupper);
  optional<int> none, some = 4; tuple<int, string, double> t{1, "x", 2.5}; int a; string b; tie(a, b, ignore) = t;
  cout << s << none.value_or(9) << *some << get<2>(t) << a << b << bitset<6>(11) << numeric_limits<int>::min() << '\n';
  stringstream in("12 x,y 99999999999"); int n; in >> n >> ws; getline(in, s, ','); in >> b >> a;
  cout.setf(ios::fixed | ios::showpoint);
  cout << n << s << b << a << in.fail() << ' ' << 1.5 << ' ' << stoi("ff", nullptr, 16) << string("a").compare("c") << '\n';
  array<int, 3> row{3, 1, 2}; sort(row.begin(), row.end(), greater<int>()); show(row); show(multiset<int>{2, 1, 2});
  auto start = chrono::steady_clock::now(); chrono::duration<double, milli> spent = chrono::steady_clock::now() - start;
  cout << (spent.count() >= 0) << (chrono::duration_cast<chrono::seconds>(spent).count() < 60) << max({1, 3, 2}) << '\n';
}
