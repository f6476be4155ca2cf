#include <iostream>
using namespace std;

// Returns the factorial of n.
int factorial(int n) {
    if (n == 0) return 1;
    return n * factorial(n - 1);
}

int main() {
    cout << factorial(4) << endl;
}
