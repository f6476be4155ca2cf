#include <iostream>
using namespace std;

void moveDisks(int, int, int, int);

int main() {
    char again;
    do {
        int disks;
        cout << "How many disks? ";
        cin >> disks;
        moveDisks(disks, 1, 3, 2);
        cout << "Again (y/n)? ";
        cin >> again;
        cout << endl;
    } while (again == 'y' || again == 'Y');
    return 0;
}

void moveDisks(int count, int from, int to, int temp) {
    if (count > 0) {
        moveDisks(count - 1, from, temp, to);
        cout << "Move disk " << count << " from peg " << from << " to peg " << to << " using peg " << temp << endl;
        moveDisks(count - 1, temp, to, from);
    }
}
