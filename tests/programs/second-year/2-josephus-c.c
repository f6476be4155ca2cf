#include <stdio.h>

int josephus(n, k)
    int n, k;
{
    if (n == 1)
        return (0);
    return ((josephus(n - 1, k) + k) % n);
}

/* check by going round the circle */
int simulate(n, k)
    int n, k;
{
    int next[64], i, p;

    for (i = 0; i < n; i++)
        next[i] = (i + 1) % n;
    for (p = n - 1; next[p] != p; next[p] = next[next[p]])
        for (i = 1; i < k; i++)
            p = next[p];
    return (p);
}

int main()
{
    int n;

    for (n = 5; n <= 41; n += 9)
        printf("n=%d\tformula %d\tcircle %d\n", n, josephus(n, 3) + 1, simulate(n, 3) + 1);
    return (0);
}
