// Lecture 6: kinds of recursion (nested, mutual, tail)
#include <iostream>
#include <iomanip>

bool isOdd(unsigned n);
bool isEven(unsigned n) { return n == 0 || isOdd(n - 1); }
bool isOdd(unsigned n) { return n != 0 && isEven(n - 1); }

int ackermann(int m, int n) {
    if (m == 0) return n + 1;
    if (n == 0) return ackermann(m - 1, 1);
    return ackermann(m - 1, ackermann(m, n - 1));
}

int collatz(long n, int steps) {
    if (n == 1) return steps;
    return collatz(n % 2 ? 3 * n + 1 : n / 2, steps + 1);
}

int main() {
    for (int m = 0; m <= 3; ++m) {
        for (int n = 0; n <= 2; ++n)
            std::cout << std::setw(5) << ackermann(m, n);
        std::cout << std::endl;
    }
    std::cout << "9 is " << (isEven(9) ? "even" : "odd") << std::endl;
    std::cout << "7 reaches 1 in " << collatz(7, 0) << " steps" << std::endl;
    return 0;
}
