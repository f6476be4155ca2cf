#include <iostream>
#include <string>
using namespace std;

string hanoi(int n, int from, int spare, int to) {
    string step = "(" + to_string(from) + ")->(" + to_string(to) + ") ";
    if (n == 1) return step;
    return hanoi(n - 1, from, to, spare) + step + hanoi(n - 1, spare, from, to);
}

int main() {
    const int DISKS = 3;
    cout << hanoi(DISKS, 0, 1, 2) << endl;
    return 0;
}
