#include <stdio.h>

typedef struct { long long m[2][2]; } Matrix;

Matrix multiply(Matrix a, Matrix b)
{
    Matrix c = {0};
    for (int i = 0; i < 2; i++)
        for (int j = 0; j < 2; j++)
            for (int k = 0; k < 2; k++)
                c.m[i][j] = (c.m[i][j] + a.m[i][k] * b.m[k][j]) % 1000000007;
    return c;
}

Matrix power(Matrix a, long long n)
{
    if (n == 1) return a;
    Matrix half = power(a, n / 2);
    half = multiply(half, half);
    return n % 2 ? multiply(half, a) : half;
}

int main(void)
{
    Matrix q = {{{1, 1}, {1, 0}}};
    printf("F(10) = %lld\n", power(q, 10).m[0][1]);
    printf("F(10^12) mod p = %lld\n", power(q, 1000000000000LL).m[0][1]);
    return 0;
}
