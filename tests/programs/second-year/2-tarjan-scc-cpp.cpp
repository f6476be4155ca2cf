#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
const int maxn=110;
struct E{int to,nxt;}e[maxn*2];
int head[maxn],tot,dfn[maxn],low[maxn],stk[maxn],top,tim,scc;
bool ins[maxn];
inline void add(int u,int v){e[tot].to=v;e[tot].nxt=head[u];head[u]=tot++;}
void tarjan(int u){
	dfn[u]=low[u]=++tim;
	stk[++top]=u;ins[u]=true;
	for(int i=head[u];~i;i=e[i].nxt){
		int v=e[i].to;
		if(!dfn[v]) tarjan(v),low[u]=min(low[u],low[v]);
		else if(ins[v]) low[u]=min(low[u],dfn[v]);
	}
	if(dfn[u]==low[u]){
		int v;
		printf("SCC %d:",++scc);
		do{
			v=stk[top--];ins[v]=false;
			printf(" %d",v);
		}while(v!=u);
		printf("\n");
	}
}
int main(){
	int n,m;
	memset(head,-1,sizeof head);
	scanf("%d%d",&n,&m);
	for(int i=0,u,v;i<m;i++) scanf("%d%d",&u,&v),add(u,v);
	for(int i=1;i<=n;i++) if(!dfn[i]) tarjan(i);
	return 0;
}
