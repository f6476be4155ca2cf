#include <stdio.h>
#define lson o<<1,l,mid
#define rson o<<1|1,mid+1,r
typedef long long ll;
ll t[400];
void build(int o,int l,int r){
	if(l==r){scanf("%lld",t+o);return;}
	int mid=(l+r)>>1;
	build(lson);build(rson);
	t[o]=t[o<<1]+t[o<<1|1];
}
void upd(int o,int l,int r,int p,int v){
	t[o]+=v;
	if(l==r)return;
	int mid=(l+r)>>1;
	if(p<=mid)upd(lson,p,v);else upd(rson,p,v);
}
ll qry(int o,int l,int r,int a,int b){
	if(b<l||r<a)return 0;
	if(a<=l&&r<=b)return t[o];
	int mid=(l+r)>>1;
	return qry(lson,a,b)+qry(rson,a,b);
}
int main(){
	int n,q,a,b;char op;
	scanf("%d %d",&n,&q);
	build(1,1,n);
	while(q--){
		scanf(" %c %d %d",&op,&a,&b);
		if(op=='Q')printf("%lld\n",qry(1,1,n,a,b));
		else upd(1,1,n,a,b);
	}
	return 0;
}
