#include <iostream>
using namespace std;

#define ROWS 7
#define COLS 10

char maze[ROWS][COLS + 1] = {
    "##########",
    "#S   #   #",
    "# ## # # #",
    "# #    # #",
    "# # #### #",
    "#   #   E#",
    "##########"
};

bool findPath(int r, int c)
{
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) return false;
    if (maze[r][c] == 'E') return true;
    if (maze[r][c] != ' ' && maze[r][c] != 'S') return false;

    maze[r][c] = '*';   // mark as part of the path
    if (findPath(r - 1, c) || findPath(r, c + 1) || findPath(r + 1, c) || findPath(r, c - 1))
        return true;
    maze[r][c] = 'x';   // dead end
    return false;
}

int main()
{
    if (findPath(1, 1) == true) {
        maze[1][1] = 'S';
        for (int i = 0; i < ROWS; i++)
            cout << maze[i] << endl;
    }
    else {
        cout << "There is no way out" << endl;
    }
    return 0;
}
