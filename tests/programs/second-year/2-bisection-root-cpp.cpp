#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>

const double EPS = 1e-6;

double bisect(const std::function<double(double)>& f, double lo, double hi)
{
    double mid = (lo + hi) / 2.0;
    if (hi - lo < EPS)
        return mid;
    return f(lo) * f(mid) <= 0 ? bisect(f, lo, mid) : bisect(f, mid, hi);
}

double newtonSqrt(double x, double guess)
{
    if (std::abs(guess * guess - x) < EPS)
        return guess;
    return newtonSqrt(x, (guess + x / guess) / 2);
}

double cubic(double x) { return x * x * x - x - 2; }

int main()
{
    std::cout.setf(std::ios::fixed);
    std::cout.precision(5);
    std::cout << "x^3 - x - 2 = 0 at " << bisect(cubic, 1, 2) << "\n";
    std::cout << "cos x = x at " << bisect([](double x) { return std::cos(x) - x; }, 0, 1) << "\n";
    std::cout << "sqrt(10) = " << newtonSqrt(10, 1) << "\n";
    return 0;
}
