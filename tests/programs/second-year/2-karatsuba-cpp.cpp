#include <algorithm>
#include <iostream>

using i64 = long long;

constexpr int num_digits(i64 x) { return x < 10 ? 1 : 1 + num_digits(x / 10); }
constexpr i64 ten_to(int e) { return e == 0 ? 1 : 10 * ten_to(e - 1); }
static_assert(ten_to(3) == 1000, "ten_to is broken");

i64 karatsuba(i64 x, i64 y) {
    if (x < 10 || y < 10) return x * y;

    const int half = std::max(num_digits(x), num_digits(y)) / 2;
    const i64 base = ten_to(half);
    const i64 a = x / base, b = x % base;
    const i64 c = y / base, d = y % base;

    const i64 ac = karatsuba(a, c);
    const i64 bd = karatsuba(b, d);
    const i64 cross = karatsuba(a + b, c + d) - ac - bd;
    return ac * base * base + cross * base + bd;
}

int main() {
    struct { i64 x, y; } tests[] = {{12, 34}, {5678, 1234}, {314159, 271828}};
    for (const auto& [x, y] : tests) {
        const auto got = karatsuba(x, y);
        std::cout << x << " * " << y << " = " << got << (got == x * y ? "  ok" : "  WRONG") << '\n';
    }
}
