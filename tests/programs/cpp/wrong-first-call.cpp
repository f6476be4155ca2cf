#include <iostream>
using namespace std;

void hanoi(int n, char source, char target, char spare) {
    if (n == 1) {
        cout << "Move disk 1 from " << source << " to " << target << endl;
        return;
    }
    hanoi(n - 1, source, target, spare);
    cout << "Move disk " << n << " from " << source << " to " << target << endl;
    hanoi(n - 1, spare, target, source);
}

int main() {
    int n;
    cin >> n;
    hanoi(n, 'A', 'C', 'B');
}
