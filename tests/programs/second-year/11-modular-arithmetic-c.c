/**
 * \file modular_arithmetic.c
 * \brief Extended gcd, modular inverse and binary exponentiation.
 */
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/** Coefficients with a*x + b*y == gcd */
typedef struct bezout
{
    int64_t gcd;  ///< greatest common divisor
    int64_t x;    ///< coefficient of a
    int64_t y;    ///< coefficient of b
} bezout_t;

/** \returns the gcd of a and b together with its coefficients */
bezout_t ext_gcd(int64_t a, int64_t b)
{
    if (b == 0)
        return (bezout_t){.gcd = a, .x = 1, .y = 0};
    lldiv_t d = lldiv(a, b);
    bezout_t r = ext_gcd(b, d.rem);
    return (bezout_t){r.gcd, r.y, r.x - d.quot * r.y};
}

/** \returns base^e mod m, in O(log e) multiplications */
uint64_t pow_mod(uint64_t base, uint64_t e, uint64_t m)
{
    if (e == 0)
        return 1 % m;
    uint64_t half = pow_mod((unsigned __int128)base * base % m, e >> 1, m);
    return (e & 1) ? (unsigned __int128)half * base % m : half;
}

static void tests(void)
{
    static const struct
    {
        int64_t a, p;
    } cases[] = {{3, 11}, {10, 17}, {123456, 1000000007}, {987654321, (INT64_C(1) << 61) - 1}};

    assert(ext_gcd(252, 105).gcd == 21);
    for (unsigned i = 0; i < sizeof(cases) / sizeof(*cases); i++)
    {
        int64_t a = cases[i].a, p = cases[i].p;
        int64_t inv = (ext_gcd(a, p).x % p + p) % p;
        assert((uint64_t)inv == pow_mod(a, p - 2, p));
        printf("%" PRId64 "^-1 mod %" PRId64 " = %" PRId64 "\n", a, p, inv);
    }
}

int main(void)
{
    tests();
    puts("OK");
    return 0;
}
