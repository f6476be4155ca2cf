#include <iostream>
#include <string>
#include <vector>
using namespace std;
int rows, cols;
vector<string> grid;

bool solve(int r, int c) {
    if (r < 0 || c < 0 || r >= rows || c >= cols) return false;
    if (grid[r][c] == 'E') return true;
    if (grid[r][c] != '.') return false;
    grid[r][c] = '*';
    if (solve(r, c + 1) || solve(r + 1, c) || solve(r, c - 1) || solve(r - 1, c))
        return true;
    grid[r][c] = 'x'; // dead end
    return false;
}

int main() {
    cin >> rows >> cols;
    grid.resize(rows);
    for (string& s : grid) cin >> s;
    cout << (solve(0, 0) ? "Path found" : "No path") << endl;
    for (const string& s : grid) cout << s << endl;
}
