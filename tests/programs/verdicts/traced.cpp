#include <iostream>
using namespace std;
void T(int n, char a, char b, char c) {
    cout << "TOH(" << n << "," << a << "," << b << "," << c << ")\n";
    if (n == 0) { cout << "nothing to move from " << a << " to " << c << "\n"; return; }
    T(n-1, a, c, b);
    cout << "(" << a << "," << c << ")\n";
    T(n-1, b, a, c);
}
int main() { T(3, 'A', 'B', 'C'); }
