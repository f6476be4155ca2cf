#include <bits/stdc++.h>
using namespace std;
#define pb push_back
const int N = 1005;
vector<int> adj[N];
bool vis[N];
vector<int> comp;

void dfs(int u){
    vis[u] = 1;
    comp.pb(u);
    for(int v : adj[u]) if(!vis[v]) dfs(v);
}

int main(){
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int n, m; cin >> n >> m;
    while(m--){
        int a, b; cin >> a >> b;
        adj[a].pb(b); adj[b].pb(a);
    }
    int cnt = 0;
    for(int i = 1; i <= n; i++){
        if(vis[i]) continue;
        comp.clear();
        dfs(i);
        sort(comp.begin(), comp.end());
        cout << "Component " << ++cnt << ":";
        for(auto x : comp) cout << ' ' << x;
        cout << "\n";
    }
}
