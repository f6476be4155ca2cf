/* Program 9: sum of subsets by backtracking */
#include <stdio.h>

int w[10] = {0, 5, 10, 12, 13, 15, 18}, x[10], n = 6, d = 30;

int main()
{
    void sumofsub(int s, int k, int r);
    int i, sum = 0;
    for (i = 1; i <= n; i++)
        sum += w[i];
    if (sum < d || w[1] > d)
        printf("No solution\n");
    else
        sumofsub(0, 1, sum);
    return 0;
}

void sumofsub(int s, int k, int r)
{
    int i;
    x[k] = 1;
    if (s + w[k] == d)
    {
        printf("{ ");
        for (i = 1; i <= k; i++)
            if (x[i]) printf("%d ", w[i]);
        printf("}\n");
    }
    else if (k < n && s + w[k] + w[k + 1] <= d)
        sumofsub(s + w[k], k + 1, r - w[k]);
    if (k < n && s + r - w[k] >= d && s + w[k + 1] <= d)
    {
        x[k] = 0;
        sumofsub(s, k + 1, r - w[k]);
    }
}
