#include <iostream>
#include <string>
#include <vector>

class Queens {
public:
    explicit Queens(int n) : n_(n), col_(n, false), d1_(2 * n, false), d2_(2 * n, false),
                             board_(n, std::string(n, '.')) {}

    const std::vector<std::vector<std::string>>& solve() {
        place(0);
        return solutions_;
    }

private:
    void place(int row) {
        if (row == n_) {
            solutions_.push_back(board_);
            return;
        }
        for (int c = 0; c < n_; ++c) {
            if (col_[c] || d1_[row + c] || d2_[row - c + n_]) continue;
            col_[c] = d1_[row + c] = d2_[row - c + n_] = true;
            board_[row][c] = 'Q';
            place(row + 1);
            board_[row][c] = '.';
            col_[c] = d1_[row + c] = d2_[row - c + n_] = false;
        }
    }

    int n_;
    std::vector<bool> col_, d1_, d2_;
    std::vector<std::string> board_;
    std::vector<std::vector<std::string>> solutions_;
};

int main() {
    Queens q(4);
    const auto& all = q.solve();
    std::cout << all.size() << " solutions\n";
    for (const auto& board : all) {
        for (const auto& line : board) std::cout << line << '\n';
        std::cout << '\n';
    }
}
