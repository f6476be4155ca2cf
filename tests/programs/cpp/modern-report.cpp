#include <iostream>
#include <limits>
#include <sstream>
#include <vector>

enum class Peg : char { A = 'A', B, C };

struct Move {
    int disk;
    Peg from, to;
    Move(int d, Peg f, Peg t) : disk(d), from(f), to(t) {}
    friend std::ostream &operator<<(std::ostream &out, const Move &move) {
        return out << "disk " << move.disk << ": " << (char)move.from << " -> " << (char)move.to;
    }
};

std::vector<Move> moves;

auto hanoi(int n, Peg from, Peg via, Peg to) -> int {
    if (n == 0) return 0;
    int before = hanoi(n - 1, from, to, via);
    moves.emplace_back(n, from, to);
    return before + 1 + hanoi(n - 1, via, from, to);
}

void report(std::ostream &out) {
    for (const Move &move : moves) out << move << '\n';
}

int main() {
    int n;
    while (!(std::cin >> n)) {
        std::cin.clear();
        std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    // Each << is done before the next is begun, so the size is read after the call.
    std::cout << "Total: " << hanoi(n, Peg::A, Peg::B, Peg::C) << " of " << moves.size() << '\n';
    std::ostringstream text;
    report(text);
    std::cout << text.str();
    auto [disk, from, to] = moves[moves.size() / 2];
    std::cout << "The largest is number " << disk << std::endl;
}
