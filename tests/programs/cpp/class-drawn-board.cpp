#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

class Hanoi {
public:
    explicit Hanoi(int n) : size(n), pegs(3) {
        for (int d = n; d >= 1; d--) pegs[0].push_back(d);
    }
    void solve() { solve(size, 0, 2, 1); }
    int total() const { return moves; }

private:
    int size;
    int moves = 0;
    std::vector<std::vector<int>> pegs;

    void solve(int n, int from, int to, int spare);
    void show() const {
        for (const auto& peg : pegs) {
            std::cout << "  |";
            for (int d : peg) std::cout << std::string(d, '=') << ' ';
            std::cout << '\n';
        }
    }
    void moveDisk(int from, int to) {
        int d = pegs[from].back();
        if (!pegs[to].empty() && pegs[to].back() < d) throw std::logic_error("illegal move");
        pegs[from].pop_back();
        pegs[to].push_back(d);
        this->moves++;
        std::cout << d << ": " << char('A' + from) << " -> " << char('A' + to) << std::endl;
        show();
    }
};

void Hanoi::solve(int n, int from, int to, int spare) {
    if (n == 0) return;
    solve(n - 1, from, spare, to);
    moveDisk(from, to);
    solve(n - 1, spare, to, from);
}

int main() {
    Hanoi game(3);
    game.solve();
    std::cout << "Total moves: " << game.total() << std::endl;
}
