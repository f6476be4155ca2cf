#include <stdio.h>
#include <string.h>
#define rep(i,n) for(i=0;i<(n);i++)
#define MAX(a,b) ((a)>(b)?(a):(b))
#define IN(x,lo,hi) ((lo)<=(x)&&(x)<(hi))
#define SZ 105
typedef long long ll;

char g[SZ][SZ];
_Bool vis[SZ][SZ];
int R,C;
const int dx[]={1,1,0,-1,-1,-1,0,1},dy[]={0,1,1,1,0,-1,-1,-1};

int dfs(int x,int y){
    int d,s=1;
    vis[x][y]=1;
    rep(d,8){
        int a=x+dx[d],b=y+dy[d];
        if(IN(a,0,R)&&IN(b,0,C)&&g[a][b]=='@'&&!vis[a][b])s+=dfs(a,b);
    }
    return s;
}

int main(){
    int i,j,tc=0;
    while(~scanf("%d%d",&R,&C)&&R|C){
        int cnt=0,big=0;
        memset(vis,0,sizeof vis);
        rep(i,R)scanf(" %[*@]",g[i]);
        rep(i,R)rep(j,C)if(g[i][j]=='@'&&!vis[i][j]){
            int s=dfs(i,j);
            big=MAX(big,s);cnt++;
        }
        printf("Case #%02d: %d %d\n",++tc,cnt,big);
    }
    return 0;
}
