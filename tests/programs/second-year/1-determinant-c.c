#include <stdio.h>

/* Laplace expansion along the first row */
double det(int n, double m[n][n])
{
    if (n == 1)
        return m[0][0];

    double sum = 0.0, sign = 1.0;
    for (int col = 0; col < n; col++) {
        double minor[n - 1][n - 1];
        for (int i = 1; i < n; i++)
            for (int j = 0, k = 0; j < n; j++)
                if (j != col)
                    minor[i - 1][k++] = m[i][j];
        sum += sign * m[0][col] * det(n - 1, minor);
        sign = -sign;
    }
    return sum;
}

int main(void)
{
    double a[4][4] = {
        {1, 0, 2, -1},
        {3, 0.5, 0, 5},
        {2, 1, 4, -3},
        {1, 0, 5, 0},
    };
    printf("det = %.3f\n", det(4, a));
    return 0;
}
