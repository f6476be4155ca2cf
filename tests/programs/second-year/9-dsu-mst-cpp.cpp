#include <bits/stdc++.h>
using namespace std;
using ll = long long;
template<class T> using V = vector<T>;
#define sz(x) int((x).size())
#define each(a,x) for (auto& a: x)

template<class T> void re(T& x) { cin >> x; }
template<class T, class... Ts> void re(T& t, Ts&... ts) { re(t); re(ts...); }
void ps() { cout << "\n"; }
template<class T, class... Ts> void ps(const T& t, const Ts&... ts) {
	cout << t; if (sizeof...(ts)) cout << " "; ps(ts...); }

struct DSU {
	V<int> e; void init(int N) { e.assign(N,-1); }
	int get(int x) { return e[x] < 0 ? x : e[x] = get(e[x]); }
	bool unite(int x, int y) {
		x = get(x), y = get(y); if (x == y) return 0;
		if (e[x] > e[y]) swap(x,y);
		e[x] += e[y]; e[y] = x; return 1;
	}
} D;

int32_t main() {
	cin.tie(0)->sync_with_stdio(0);
	// freopen("mst.in","r",stdin);
	int n,m; re(n,m);
	V<tuple<ll,int,int>> ed(m);
	for (auto& [w,a,b]: ed) re(a,b,w), --a, --b;
	sort(begin(ed),end(ed));
	D.init(n);
	ll tot = 0; V<array<int,2>> used;
	each(t,ed) if (D.unite(get<1>(t),get<2>(t))) {
		tot += get<0>(t);
		used.push_back({get<1>(t)+1,get<2>(t)+1});
	}
	if (sz(used) != n-1) return ps("IMPOSSIBLE"), 0;
	ps("cost",tot);
	each(u,used) ps(u[0],'-',u[1]);
}
