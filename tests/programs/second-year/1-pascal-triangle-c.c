#include <stdio.h>

int nCr(int n, int r);

int main()
{
    int rows = 7;
    int i, j, space;

    for (i = 0; i < rows; i++)
    {
        for (space = 1; space < rows - i; space++)
            printf("  ");
        for (j = 0; j <= i; j++)
            printf("%4d", nCr(i, j));
        printf("\n");
    }
    return 0;
}

int nCr(int n, int r)
{
    if (r == 0 || r == n)
    {
        return 1;
    }
    return nCr(n - 1, r - 1) + nCr(n - 1, r);
}
