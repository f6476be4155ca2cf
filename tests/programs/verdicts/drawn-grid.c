#include <stdio.h>
int g[3][3] = {{1,0,0},{2,0,0},{3,0,0}};
void show() { for (int r = 0; r < 3; r++) printf("%d %d %d\n", g[r][0], g[r][1], g[r][2]); puts("-----"); }
void step(int f, int t) {
    int i = 0, j = 2;
    while (g[i][f] == 0) i++;
    while (g[j][t] != 0) j--;
    g[j][t] = g[i][f]; g[i][f] = 0;
    show();
}
void h(int n, int f, int v, int t) { if (n == 0) return; h(n-1, f, t, v); step(f, t); h(n-1, v, f, t); }
int main() { show(); h(3, 0, 1, 2); return 0; }
