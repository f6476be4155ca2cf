#include <iostream>

void writeVertical(int n, int &lines) {
    if (n >= 10) writeVertical(n / 10, lines);
    std::cout << n % 10 << '\n';
    lines++;
}

int main() {
    int lines = 0;
    writeVertical(1234, lines);
    std::cout << lines << " lines\n";
}
