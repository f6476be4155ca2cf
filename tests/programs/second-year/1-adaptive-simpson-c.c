#include <math.h>
#include <stdio.h>

typedef double func(double);

static double simpson(func *f, double a, double b)
{
    return (b - a) / 6 * (f(a) + 4 * f((a + b) / 2) + f(b));
}

static double integrate(func *f, double a, double b, double eps, int *pieces)
{
    double m = (a + b) / 2;
    double fine = simpson(f, a, m) + simpson(f, m, b);
    if (fabs(fine - simpson(f, a, b)) < 15 * eps) {
        ++*pieces;
        return fine;
    }
    return integrate(f, a, m, eps / 2, pieces) + integrate(f, m, b, eps / 2, pieces);
}

static double bell(double x) { return exp(-x * x); }

int main(void)
{
    int n = 0;
    double v = integrate(sin, 0, acos(-1.0), 1e-6, &n);
    printf("sin : %.6f (%d pieces)\n", v, n);
    n = 0;
    v = integrate(bell, 0, 3, 1e-6, &n);
    printf("bell: %.6f (%d pieces)\n", v, n);
    return 0;
}
