#include <iostream>
#include <cstdlib>
using namespace std;

class Fraction
{
    int num, den;
    static int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }
public:
    Fraction(int n = 0, int d = 1);
    Fraction operator+(const Fraction& o) const;
    friend ostream& operator<<(ostream& os, const Fraction& f);
};

Fraction::Fraction(int n, int d)
{
    int g = gcd(abs(n), abs(d));
    num = n / g;
    den = d / g;
}

Fraction Fraction::operator+(const Fraction& o) const
{
    return Fraction(num * o.den + o.num * den, den * o.den);
}

ostream& operator<<(ostream& os, const Fraction& f)
{
    os << f.num;
    if (f.den != 1) os << '/' << f.den;
    return os;
}

Fraction harmonic(int n)
{
    if (n == 1) return 1;
    return harmonic(n - 1) + Fraction(1, n);
}

int main()
{
    for (int i = 1; i <= 7; ++i)
        cout << "H(" << i << ") = " << harmonic(i) << endl;
}
