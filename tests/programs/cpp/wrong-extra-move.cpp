#include <iostream>
using namespace std;

void tower(int n, char src, char helper, char dest) {
    if (n == 1) {
        cout << "Disk " << n << " from " << src << " to " << dest << endl;
        return;
    }
    tower(n - 1, src, dest, helper);
    cout << "Disk " << n << " from " << src << " to " << dest << endl;
    tower(n - 1, helper, src, dest);
    cout << "Disk 1 from " << helper << " to " << dest << endl;
}

int main() {
    tower(3, 'A', 'B', 'C');
    return 0;
}
