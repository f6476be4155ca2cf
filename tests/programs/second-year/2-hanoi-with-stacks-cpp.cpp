#include <array>
#include <iostream>
#include <vector>

class Hanoi {
    std::array<std::vector<int>, 3> pegs;
    int step = 0;

    void show() const {
        std::cout << step << ":";
        for (const auto& peg : pegs) {
            std::cout << " [";
            for (int d : peg) std::cout << d;
            std::cout << "]";
        }
        std::cout << "\n";
    }

public:
    Hanoi(int disks) {
        for (int d = disks; d >= 1; d--) pegs[0].push_back(d);
        show();
    }

    void transfer(int n, int from, int to) {
        if (n == 1) {
            pegs[to].push_back(pegs[from].back());
            pegs[from].pop_back();
            ++step;
            show();
            return;
        }
        int via = 3 - from - to;
        transfer(n - 1, from, via);
        transfer(1, from, to);
        transfer(n - 1, via, to);
    }
};

int main() {
    Hanoi game(3);
    game.transfer(3, 0, 2);
}
