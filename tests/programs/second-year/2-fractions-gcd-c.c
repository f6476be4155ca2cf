#include <stdio.h>
#include <stdlib.h>

struct fraction
{
    long num;
    long den;
};
typedef struct fraction Fraction;

long gcd(long a, long b)
{
    return b ? gcd(b, a % b) : labs(a);
}

Fraction plus(Fraction a, Fraction b)
{
    Fraction r;
    long g;
    r.num = a.num * b.den + b.num * a.den;
    r.den = a.den * b.den;
    g = gcd(r.num, r.den);
    r.num /= g;
    r.den /= g;
    return r;
}

/* 1 + 1/2 + ... + 1/n */
Fraction harmonic(int n)
{
    Fraction last = {1, n};
    if (n == 1)
        return last;
    return plus(harmonic(n - 1), last);
}

int main()
{
    for (int n = 1; n <= 10; n += 3)
    {
        Fraction h = harmonic(n);
        printf("H(%d) = %ld/%ld = %lf\n", n, h.num, h.den, (double)h.num / h.den);
    }
    return 0;
}
