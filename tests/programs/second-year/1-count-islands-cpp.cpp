#include <functional>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int main() {
    vector<string> grid = {"11000", "11011", "00100", "00011", "10001"};
    const int R = grid.size(), C = grid[0].size();
    const vector<pair<int, int>> dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    function<int(int, int)> sink = [&](int r, int c) -> int {
        if (r < 0 || c < 0 || r >= R || c >= C || grid[r][c] != '1') return 0;
        grid[r][c] = '0';
        int area = 1;
        for (auto [dr, dc] : dirs) area += sink(r + dr, c + dc);
        return area;
    };

    int islands = 0;
    for (int r = 0; r < R; ++r)
        for (int c = 0; c < C; ++c)
            if (int area = sink(r, c); area > 0)
                cout << "island " << ++islands << " at (" << r << "," << c << ") area " << area << '\n';
    cout << islands << " islands in total\n";
}
