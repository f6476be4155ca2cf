#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>

static inline uint64_t mulmod(uint64_t a, uint64_t b, uint64_t m) { return a * b % m; }

static uint64_t powmod(uint64_t base, uint32_t e, uint64_t m)
{
    if (e == 0u) {
        return 1u;
    }
    const uint64_t half = powmod(base, e >> 1, m);
    const uint64_t sq = mulmod(half, half, m);
    return (e & 1u) ? mulmod(sq, base, m) : sq;
}

int main(void)
{
    _Static_assert(sizeof(uint64_t) == 8, "need 64 bits");
    const uint32_t candidates[] = {97, 221, 561, 7919, 1000000007};

    for (size_t i = 0; i < 5; ++i) {
        uint32_t n = candidates[i];
        uint64_t r = powmod(2, n - 1, n);
        printf("2^(n-1) mod %" PRIu32 " = %" PRIu64 " (%s)\n", n, r,
               r == 1 ? "probable prime" : "composite");
    }
    return 0;
}
