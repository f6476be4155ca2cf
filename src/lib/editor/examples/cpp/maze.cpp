#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> maze = {
    "######",
    "#....#",
    "#.#.##",
    "#.#.E#",
    "######"
};

// Seeks E from row r, column c.
bool walk(int r, int c) {
    if (maze[r][c] == 'E') return true;
    if (maze[r][c] != '.') return false;
    maze[r][c] = '*';
    if (walk(r + 1, c)) return true;
    if (walk(r, c + 1)) return true;
    if (walk(r - 1, c)) return true;
    if (walk(r, c - 1)) return true;
    maze[r][c] = '.';
    return false;
}

int main() {
    walk(1, 1);
    for (string row : maze) {
        cout << row << endl;
    }
}
