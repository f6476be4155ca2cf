#include <stdio.h>
#define V 5
#define INF 9999

int D[V][V] = {
    {0, 1, INF, 1, 5}, {9, 0, 3, 2, INF}, {INF, INF, 0, 4, INF},
    {INF, INF, 2, 0, 3}, {3, INF, INF, INF, 0}
};
int P[V][V];

/* prints the vertices strictly between q and r */
void path(int q, int r)
{
    if (P[q][r] >= 0) {
        path(q, P[q][r]);
        printf("v%d ", P[q][r]);
        path(P[q][r], r);
    }
}

int main(void)
{
    int i, j, k;
    for (i = 0; i < V; i++)
        for (j = 0; j < V; j++) P[i][j] = -1;
    for (k = 0; k < V; k++)
        for (i = 0; i < V; i++)
            for (j = 0; j < V; j++)
                if (D[i][k] + D[k][j] < D[i][j]) {
                    D[i][j] = D[i][k] + D[k][j];
                    P[i][j] = k;
                }
    for (i = 0; i < V; i += 2)
        for (j = 0; j < V; j++) {
            if (i == j) continue;
            printf("cost %2d: v%d ", D[i][j], i);
            path(i, j);
            printf("v%d\n", j);
        }
    return 0;
}
