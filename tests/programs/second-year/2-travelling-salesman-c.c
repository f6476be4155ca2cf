#include <stdio.h>

int n, d[8][8];
int tour[8], bestTour[8], best = 1 << 30;
short seen[8];

void search(int k, int len)
{
    if (len >= best) return;   // bound
    if (k == n)
    {
        len += d[tour[n-1]][0];
        if (len < best)
        {
            best = len;
            for (int i = 0; i < n; i++) bestTour[i] = tour[i];
        }
        return;
    }
    for (int city = 1; city < n; city++)
        if (!seen[city])
        {
            seen[city] = 1; tour[k] = city;
            search(k + 1, len + d[tour[k-1]][city]);
            seen[city] = 0;
        }
}

int main()
{
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            scanf("%d", &d[i][j]);
    search(1, 0);
    printf("The path is: ");
    for (int i = 0; i < n; i++) printf("%d--->", bestTour[i] + 1);
    printf("1\nMinimum cost is %d\n", best);
    return 0;
}
