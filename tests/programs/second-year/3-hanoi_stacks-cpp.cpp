#include <iostream>
#include <stack>
using namespace std;

struct Peg {
    char name;
    stack<int> disks;
};
int moves = 0;

void hanoi(int n, Peg& from, Peg& to, Peg& spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    to.disks.push(from.disks.top());
    from.disks.pop();
    cout << ++moves << ": disk " << n << " " << from.name << " -> " << to.name << endl;
    hanoi(n - 1, spare, to, from);
}

int main() {
    Peg a, b, c;
    a.name = 'A'; b.name = 'B'; c.name = 'C';
    for (int i = 3; i > 0; i--) a.disks.push(i);
    hanoi(3, a, c, b);
    cout << "Disks on C: " << c.disks.size() << endl;
}
