#include <stdio.h>
#include <string.h>
#define N 105
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
int head[N],nxt[N],to[N],tot;
int dfn[N],low[N],stk[N],top,idx,scc;
char in[N];
void add(int u,int v){to[tot]=v;nxt[tot]=head[u];head[u]=tot++;}
void tarjan(int u){
    dfn[u]=low[u]=++idx;
    stk[top++]=u;in[u]=1;
    for(int e=head[u];~e;e=nxt[e]){
        int v=to[e];
        if(!dfn[v]){tarjan(v);if(low[v]<low[u])low[u]=low[v];}
        else if(in[v]&&dfn[v]<low[u])low[u]=dfn[v];
    }
    if(low[u]==dfn[u]){
        int v;
        printf("SCC #%d:",++scc);
        do{v=stk[--top];in[v]=0;printf(" %d",v);}while(v!=u);
        puts("");
    }
}
int main(){
    int n,m,u,v;
    memset(head,-1,sizeof(head));
    scanf("%d%d",&n,&m);
    rep(i,1,m){scanf("%d%d",&u,&v);add(u,v);}
    rep(i,1,n)if(!dfn[i])tarjan(i);
    return 0;
}
