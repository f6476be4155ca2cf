#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int N = 4;
vector<string> board = {
    "....", "....", "....", "...."
};

bool isSafe(int row, int col) {
    for (int i = 0; i < row; i++) {
        int j = 0;
        while (board[i][j] != 'Q') j++;
        if (j == col) return false;
        if (abs(j - col) == row - i) {
            return false;
        }
    }
    return true;
}

// Tries to put queens from row on down.
bool place(int row) {
    if (row == N) return true;
    for (int col = 0; col < N; col++) {
        if (isSafe(row, col)) {
            board[row][col] = 'Q';
            if (place(row + 1)) return true;
            board[row][col] = '.';
        }
    }
    return false;
}

int main() {
    place(0);
    for (string line : board) {
        cout << line << endl;
    }
}
