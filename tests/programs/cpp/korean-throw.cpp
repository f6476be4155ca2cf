#include <iostream>
using std::cin;
using std::cout;

void hanoi(int n, char from, char by, char to) {
    if (n < 1) throw "원반은 하나 이상이어야 합니다";
    if (n > 1) hanoi(n - 1, from, to, by);
    cout << "원반 " << n << "을(를) " << from << "에서 " << to << "로 이동\n";
    if (n > 1) hanoi(n - 1, by, from, to);
}

int main() {
    int n;
    cin >> n;
    try {
        hanoi(n, 'A', 'B', 'C');
    } catch (const char* message) {
        std::cerr << message << '\n';
        return 1;
    }
}
