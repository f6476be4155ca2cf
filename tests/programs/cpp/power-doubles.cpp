#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

template <typename T>
T power(T base, int n) {
    if (n == 0) return 1;
    T half = power(base, n / 2);
    return n % 2 == 0 ? half * half : half * half * base;
}

double balance(double amount, double rate, int years) {
    return years == 0 ? amount : balance(amount * (1 + rate / 100), rate, years - 1);
}

int main() {
    double x;
    int n;
    cin >> x >> n;
    cout << power(x, n) << " " << power(x, 30) << " " << 1 / power(x, 15) << endl;
    cout << power(3LL, 35) << " " << sqrt(x) << " " << static_cast<int>(pow(x, 2)) << endl;
    cout << fixed << setprecision(2) << "$" << balance(1000, x, n) << endl;
    return 0;
}
