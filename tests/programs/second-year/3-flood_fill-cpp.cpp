#include <iostream>
using namespace std;
enum Cell { EMPTY, FILLED, SEEN };
const int R = 3, C = 5;

int blob(int g[][C], int r, int c) {
    static const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    if (r < 0 || r >= R || c < 0 || c >= C || g[r][c] != FILLED)
        return 0;
    g[r][c] = SEEN;
    int area = 1;
    for (int d = 0; d < 4; d++)
        area += blob(g, r + dr[d], c + dc[d]);
    return area;
}

int main() {
    int g[R][C] = {{1, 1, 0, 0, 1},
                   {0, 1, 0, 1, 1},
                   {1, 0, 0, 0, 1}};
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (int n = blob(g, r, c))
                cout << "Blob at (" << r << "," << c << "): " << n << endl;
}
