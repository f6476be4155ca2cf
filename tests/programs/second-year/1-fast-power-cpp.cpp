#include <cassert>
#include <cstdint>
#include <iostream>

namespace hw {

double power(double x, int n) {
    if (n < 0) return 1.0 / power(x, -n);
    if (n == 0) return 1.0;
    const double half = power(x, n / 2);
    return (n % 2 == 0) ? half * half : half * half * x;
}

std::uint64_t pow_mod(std::uint64_t b, std::uint64_t e, std::uint64_t m) {
    if (e == 0) return 1 % m;
    if (e & 1) return b * pow_mod(b, e - 1, m) % m;
    return pow_mod(b * b % m, e >> 1, m);
}

}  // namespace hw

int main() {
    constexpr std::uint64_t MOD = 1'000'000'007;
    assert(hw::power(2, 10) == 1024);
    assert(hw::pow_mod(5, 0, 7) == 1);
    std::cout << "1.5^7 = " << hw::power(1.5, 7) << std::endl;
    std::cout << "2^-4 = " << hw::power(2, -4) << std::endl;
    std::cout << "3^200 mod p = " << hw::pow_mod(3, 200, MOD) << std::endl;
    std::cout << "All tests passed" << std::endl;
}
