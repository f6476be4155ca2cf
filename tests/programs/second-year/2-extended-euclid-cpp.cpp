#include <iostream>
using namespace std;

// finds x, y with a*x + b*y = gcd(a, b)
long extGcd(long a, long b, long &x, long &y)
{
    if (b == 0)
    {
        x = 1;
        y = 0;
        return a;
    }
    long x1, y1;
    long g = extGcd(b, a % b, x1, y1);
    x = y1;
    y = x1 - (a / b) * y1;
    return g;
}

int main()
{
    long pairs[3][2] = { {240, 46}, {17, 3120}, {35, 64} };
    for (int i = 0; i < 3; i++)
    {
        long a = pairs[i][0], b = pairs[i][1], x, y;
        long g = extGcd(a, b, x, y);
        cout << a << "*(" << x << ") + " << b << "*(" << y << ") = " << g << endl;
        if (g == 1)
            cout << "  inverse of " << a << " mod " << b << " is " << (x % b + b) % b << endl;
    }
    return 0;
}
