#include <iostream>
using namespace std;

void solve(int n, char from, char aux, char to) {
    if (n == 1) {
        cout << "Move disk 1 from " << from << " to " << to << "\n";
        return;
    }
    solve(n - 1, from, to, aux);
    cout << "Move disk " << n << " from " << aux << " to " << to << "\n";
    solve(n - 1, aux, from, to);
}

int main() {
    solve(3, 'A', 'B', 'C');
    return 0;
}
