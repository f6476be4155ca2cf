#include <algorithm>
#include <array>
#include <iostream>

enum class Cell : char { Empty = '.', X = 'X', O = 'O' };
using Board = std::array<Cell, 9>;

bool wins(const Board& b, Cell p) {
    static const int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                    {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (const auto& l : lines)
        if (b[l[0]] == p && b[l[1]] == p && b[l[2]] == p) return true;
    return false;
}

int minimax(Board& b, bool xTurn) {
    if (wins(b, Cell::X)) return +1;
    if (wins(b, Cell::O)) return -1;
    if (std::count(b.begin(), b.end(), Cell::Empty) == 0) return 0;

    int best = xTurn ? -2 : 2;
    for (Cell& c : b) {
        if (c != Cell::Empty) continue;
        c = xTurn ? Cell::X : Cell::O;
        int score = minimax(b, !xTurn);
        c = Cell::Empty;
        best = xTurn ? std::max(best, score) : std::min(best, score);
    }
    return best;
}

int main() {
    const char* start = "XOX.O..X.";
    Board b{};
    for (int i = 0; i < 9; i++) b[i] = static_cast<Cell>(start[i]);
    for (int i = 0; i < 9; i++) {
        if (b[i] != Cell::Empty) continue;
        b[i] = Cell::O;
        std::cout << "O at " << i << " scores " << minimax(b, true) << "\n";
        b[i] = Cell::Empty;
    }
}
