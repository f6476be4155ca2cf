#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int N = 4;
vector<string> board = {
    "....", "....", "....", "...."
};

bool isSafe(int r, int c) {
    for (int i = 0; i < r; i++) {
        int j = 0;
        while (board[i][j] != 'Q') j++;
        if (j == c || abs(j - c) == r - i) {
            return false;
        }
    }
    return true;
}

// Tries to fill the rows from r on.
bool place(int r) {
    if (r == N) return true;
    for (int c = 0; c < N; c++) {
        if (isSafe(r, c)) {
            board[r][c] = 'Q';
            if (place(r + 1)) return true;
            board[r][c] = '.';
        }
    }
    return false;
}

int main() {
    place(0);
    for (string row : board) {
        cout << row << endl;
    }
}
