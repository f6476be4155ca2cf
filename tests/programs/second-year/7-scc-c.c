#include <stdio.h>
#include <string.h>
#define N 100005
#define M 200005
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define go(u) for(int i=head[u],v;~i&&(v=e[i].to,1);i=e[i].nx)
#define min(a,b) ((a)<(b)?(a):(b))
struct E{int to,nx;}e[M];
int head[N],dfn[N],low[N],st[N],bel[N],sz[N],out[N];
int n,m,ec,tim,top,scc;
static inline int rd(){
    int x=0,f=1;char c=getchar();
    while(c<'0'||c>'9'){if(c=='-')f=-1;c=getchar();}
    while(c>='0'&&c<='9')x=(x<<3)+(x<<1)+(c^48),c=getchar();
    return x*f;
}
void wr(int x){if(x>9)wr(x/10);putchar(x%10|48);}
void add(int u,int v){e[ec]=(struct E){v,head[u]};head[u]=ec++;}
void dfs(int u){
    dfn[u]=low[u]=++tim;st[++top]=u;
    go(u){
        if(!dfn[v])dfs(v),low[u]=min(low[u],low[v]);
        else if(!bel[v])low[u]=min(low[u],dfn[v]);
    }
    if(low[u]==dfn[u]){
        ++scc;
        do bel[st[top]]=scc,sz[scc]++;while(st[top--]!=u);
    }
}
int main(){
#ifdef LOCAL
    fprintf(stderr,"debug build\n");
#endif
    memset(head,-1,sizeof head);
    n=rd(),m=rd();
    while(m--){int u=rd(),v=rd();add(u,v);}
    rep(u,1,n)if(!dfn[u])dfs(u);
    rep(u,1,n)go(u)out[bel[u]]+=bel[u]!=bel[v];
    int ans=0;
    rep(c,1,scc)if(!out[c]){if(ans){ans=0;break;}ans=sz[c];}
    wr(scc),putchar(32),wr(ans),putchar(10);
    return 0;
}
