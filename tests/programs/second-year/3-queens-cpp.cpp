#include <cstdlib>
#include <iostream>
using namespace std;
const int N = 4;
int col[N];
bool safe(int r, int c) {
    for (int i = 0; i < r; i++)
        if (col[i] == c || abs(col[i] - c) == r - i) return false;
    return true;
}
bool place(int r) {
    if (r == N) return true;
    for (int c = 0; c < N; c++) {
        if (!safe(r, c)) continue;
        col[r] = c;
        if (place(r + 1)) return true;
    }
    return false;
}
int main() {
    if (!place(0)) cout << "No solution\n";
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++) cout << (col[r] == c ? 'Q' : '.');
        cout << endl;
    }
}
