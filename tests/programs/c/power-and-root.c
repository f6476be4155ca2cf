#include <stdio.h>
#include <math.h>
#define EPS 1e-9
#define SQUARE(x) ((x) * (x))

double power(double x, int n)
{
    if (n == 0) return 1.0;
    if (n < 0) return 1 / power(x, -n);
    double half = power(x, n / 2);
    return n & 1 ? SQUARE(half) * x : SQUARE(half);
}

double root(double x, double guess)
{
    if (fabs(SQUARE(guess) - x) < EPS) return guess;
    return root(x, (guess + x / guess) / 2);
}

float harmonic(int n) { return n == 1 ? 1.0f : 1.0f / n + harmonic(n - 1); }

int main()
{
    double x;
    int n;
    scanf("%lf %d", &x, &n);
    printf("%f %e %g\n", power(x, n), power(x, n), power(x, 40));
    printf("root = %8.4f, library = %.4f\n", root(x, 1), sqrt(x));
    printf("H(20) = %.7f\n", harmonic(20));
    return 0;
}
