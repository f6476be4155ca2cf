#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> answers;

    bool isValid(vector<string>& board, int row, int col) {
        int n = board.size();
        for (int i = 0; i < row; i++) {
            int d = row - i;
            if (board[i][col] == 'Q') return false;
            if (col - d >= 0 && board[i][col - d] == 'Q') return false;
            if (col + d < n && board[i][col + d] == 'Q') return false;
        }
        return true;
    }

    void solve(vector<string>& board, int row) {
        if (row == board.size()) {
            answers.push_back(board);
            return;
        }
        for (int col = 0; col < board.size(); col++) {
            if (!isValid(board, row, col)) continue;
            board[row][col] = 'Q';
            solve(board, row + 1);
            board[row][col] = '.';
        }
    }
};

int main() {
    vector<string> board(4, string(4, '.'));
    Solution s;
    s.solve(board, 0);
    cout << s.answers.size() << endl;
}
