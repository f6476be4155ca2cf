#include <stdio.h>

typedef unsigned long long u64;
int mults;

int digits(u64 x) { return x < 10 ? 1 : 1 + digits(x / 10); }

u64 karatsuba(u64 x, u64 y)
{
    if (x < 10 || y < 10) {
        mults++;
        return x * y;
    }
    u64 p = 1;
    for (int h = digits(x > y ? x : y) / 2; h; h--)
        p *= 10;

    u64 a = x / p, b = x % p, c = y / p, d = y % p;
    u64 ac = karatsuba(a, c);
    u64 bd = karatsuba(b, d);
    u64 mid = karatsuba(a + b, c + d) - ac - bd;
    return ac * p * p + mid * p + bd;
}

int main()
{
    u64 x = 31415926, y = 27182818;
    u64 z = karatsuba(x, y);
    printf("%llu * %llu = %llu\n", x, y, z);
    printf("%s, %d small multiplications\n", z == x * y ? "correct" : "wrong", mults);
    return 0;
}
