#include <iostream>
#include <vector>
using namespace std;

bool safe(const vector<vector<char>>& board, int row, int col) {
    int n = board.size();
    for (int i = 1; i <= row; i++) {
        if (board[row - i][col] == 'Q') return false;
        if (col - i >= 0 && board[row - i][col - i] == 'Q') return false;
        if (col + i < n && board[row - i][col + i] == 'Q') return false;
    }
    return true;
}

bool place(vector<vector<char>>& board, int row) {
    if (row == (int)board.size()) return true;
    for (int col = 0; col < (int)board.size(); col++) {
        if (!safe(board, row, col)) continue;
        board[row][col] = 'Q';
        if (place(board, row + 1)) return true;
        board[row][col] = '.';
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    vector<vector<char>> board(n, vector<char>(n, '.'));
    cout << "Solvable: " << place(board, 0) << endl;
    for (auto& row : board) {
        for (auto cell : row) cout << cell << " ";
        cout << endl;
    }
}
