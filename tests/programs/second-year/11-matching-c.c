#include <stdio.h>
// 二部マッチング (増加路)
int main(void){
  int X, Y, E, i, ans = 0;
  scanf("%d %d %d", &X, &Y, &E);
  char g[X][Y], used[Y];
  int mt[Y];
  for(i = 0; i < X * Y; i++) g[i / Y][i % Y] = 0;
  for(i = 0; i < Y; i++) mt[i] = -1;
  while(E--){
    int x, y;
    scanf("%d %d", &x, &y);
    g[x][y] = 1;
  }
  int dfs(int v){
    for(int u = 0; u < Y; u++){
      if(!g[v][u] || used[u]) continue;
      used[u] = 1;
      if(mt[u] < 0 || dfs(mt[u])){
        mt[u] = v;
        return 1;
      }
    }
    return 0;
  }
  for(i = 0; i < X; i++){
    for(int j = 0; j < Y; j++) used[j] = 0;
    ans += dfs(i);
  }
  printf("%d\n", ans);
  for(i = 0; i < Y; i++) if(mt[i] >= 0) printf("%d %d\n", mt[i], i);
  return 0;
}
