#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Pixel {
    int row, col;
};

class Canvas {
public:
    void read(istream& in) {
        in >> height >> width;
        cells.resize(height);
        for (int r = 0; r < height; r++) in >> cells[r];
    }
    void fill(Pixel p, char color) {
        if (at(p) != color) fillHelper(p, at(p), color);
    }
    void draw() const {
        for (const string& row : cells) cout << row << '\n';
    }

private:
    int height = 0, width = 0;
    vector<string> cells;

    char& at(Pixel p) { return cells.at(p.row).at(p.col); }
    bool inBounds(Pixel p) const {
        return p.row >= 0 and p.row < height and p.col >= 0 and p.col < width;
    }
    void fillHelper(Pixel p, char oldColor, char newColor) {
        if (not inBounds(p) or at(p) != oldColor) return;
        at(p) = newColor;
        fillHelper({p.row - 1, p.col}, oldColor, newColor);
        fillHelper({p.row + 1, p.col}, oldColor, newColor);
        fillHelper({p.row, p.col - 1}, oldColor, newColor);
        fillHelper({p.row, p.col + 1}, oldColor, newColor);
    }
};

int main() {
    Canvas canvas;
    canvas.read(cin);
    Pixel start;
    char color;
    cin >> start.row >> start.col >> color;
    canvas.fill(start, color);
    canvas.draw();
}
