#include <iostream>
using namespace std;

int factorial(int n) {
    if (n == 0) return 1;
    int smaller = factorial(n - 1);
    return n * smaller;
}

int main() {
    cout << factorial(4) << endl;
}
