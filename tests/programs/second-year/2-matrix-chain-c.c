#include <stdio.h>
#include <limits.h>

int p[] = {30, 35, 15, 5, 10, 20, 25};
int m[7][7], s[7][7];

int LookupChain(int i, int j)
{
    if (i == j || m[i][j] > 0)
        return m[i][j];
    m[i][j] = INT_MAX;
    for (int k = i; k < j; k++)
    {
        int q = LookupChain(i, k) + LookupChain(k + 1, j) + p[i - 1] * p[k] * p[j];
        if (q < m[i][j])
        {
            m[i][j] = q;
            s[i][j] = k;
        }
    }
    return m[i][j];
}

void PrintParens(int i, int j)
{
    if (i == j)
        printf("A%d", i);
    else
    {
        printf("(");
        PrintParens(i, s[i][j]);
        PrintParens(s[i][j] + 1, j);
        printf(")");
    }
}

int main()
{
    printf("Minimum multiplications: %d\n", LookupChain(1, 6));
    PrintParens(1, 6);
    printf("\n");
    return 0;
}
