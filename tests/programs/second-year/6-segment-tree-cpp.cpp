#include<bits/stdc++.h>
using namespace std;
#define ll long long
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define ls (p<<1)
#define rs (p<<1|1)
#define endl '\n'
const int N=1e3+5;
ll a[N];
struct Seg{ll sum,lz;}t[N<<2];
inline void pushup(int p){t[p].sum=t[ls].sum+t[rs].sum;}
inline void upd(int p,int len,ll v){t[p].sum+=v*len,t[p].lz+=v;}
void pushdown(int p,int l,int r){
	int mid=l+r>>1;
	upd(ls,mid-l+1,t[p].lz);upd(rs,r-mid,t[p].lz);
	t[p].lz=0;
}
void build(int p,int l,int r){
	if(l==r) return void(t[p].sum=a[l]);
	int mid=l+r>>1;
	build(ls,l,mid),build(rs,mid+1,r);
	pushup(p);
}
void add(int p,int l,int r,int x,int y,ll v){
	if(x<=l&&r<=y) return upd(p,r-l+1,v);
	pushdown(p,l,r);
	int mid=l+r>>1;
	if(x<=mid) add(ls,l,mid,x,y,v);
	if(y>mid) add(rs,mid+1,r,x,y,v);
	pushup(p);
}
ll ask(int p,int l,int r,int x,int y){
	if(y<l||r<x) return 0LL;
	if(x<=l&&r<=y) return t[p].sum;
	pushdown(p,l,r);
	int mid=l+r>>1;
	return ask(ls,l,mid,x,y)+ask(rs,mid+1,r,x,y);
}
signed main(){
	ios::sync_with_stdio(false);cin.tie(0);cout.tie(0);
	int n,m;cin>>n>>m;
	rep(i,1,n) cin>>a[i];
	build(1,1,n);
	while(m--){
		int op,x,y;ll k;
		cin>>op>>x>>y;
		if(op==1) cin>>k,add(1,1,n,x,y,k);
		else cout<<ask(1,1,n,x,y)<<endl;
	}
}
