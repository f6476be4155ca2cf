#include <iostream>
using namespace std;

void hanoi(int n, char source, char spare, char target) {
    if (n == 1) {
        cout << "Move disk 1 from " << source << " to " << target << endl;
    } else {
        hanoi(n - 1, source, target, spare);
        cout << "Move disk " << n << " from " << source << " to " << target << endl;
        hanoi(n - 1, spare, source, target);
    }
}

int main() {
    hanoi(3, 'A', 'B', 'C');
}
