#include <iostream>
using namespace std;

// Counts from n down to 1 and back.
void echo(int n) {
    if (n == 0) return;
    cout << "down " << n << endl;
    echo(n - 1);
    cout << "up " << n << endl;
}

int main() {
    echo(3);
}
