#include <iostream>
using namespace std;

// Moves n disks from source to target.
void hanoi(int n, char source, char spare, char target) {
    if (n == 1) {
        cout << "Move disk 1 from " << source << " to " << target << endl;
    } else {
        // 1. Clear the smaller tower out of the way.
        // 2. Move disk n.
        // 3. Put the smaller tower back on top.
    }
}

int main() {
    hanoi(3, 'A', 'B', 'C');
}
