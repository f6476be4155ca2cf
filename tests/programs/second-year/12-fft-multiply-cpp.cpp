// Algorithms II, week 5: polynomial multiplication with the recursive FFT
#include <cmath>
#include <complex>
#include <iostream>
#include <valarray>

using cd = std::complex<double>;
using Poly = std::valarray<cd>;
const double PI = std::acos(-1.0);

Poly fft(const Poly& a, int sign)
{
    const std::size_t n = a.size();
    if (n == 1) return a;

    Poly even = fft(a[std::slice(0, n / 2, 2)], sign);   // divide
    Poly odd  = fft(a[std::slice(1, n / 2, 2)], sign);

    Poly y(n);
    for (std::size_t k = 0; k < n / 2; ++k) {            // combine
        cd w = std::polar(1.0, sign * 2 * PI * k / n);
        y[k]         = even[k] + w * odd[k];
        y[k + n / 2] = even[k] - w * odd[k];
    }
    return y;
}

int main()
{
    Poly p = {3, 1, 4, 2, 0, 0, 0, 0};
    Poly q = {2, 0, -1, 5, 0, 0, 0, 0};
    Poly values = fft(p, +1);
    values *= fft(q, +1);
    Poly r = fft(values, -1);
    for (int i = 0; i < 7; ++i)
        std::cout << std::showpos << std::lround(r[i].real() / 8) << std::noshowpos << "x^" << i << ' ';
    std::cout << std::endl;
}
