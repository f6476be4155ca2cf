#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>
#include <vector>
using namespace std;

struct Point { double x, y; };

inline double dist(const Point& a, const Point& b) {
    return sqrt(pow(a.x - b.x, 2) + pow(a.y - b.y, 2));
}

double closest(const vector<Point>& p, size_t lo, size_t hi) {
    if (hi - lo < 2) return numeric_limits<double>::infinity();
    size_t mid = (lo + hi) / 2;
    double d = min(closest(p, lo, mid), closest(p, mid, hi));

    vector<Point> strip;
    for (size_t i = lo; i < hi; i++)
        if (fabs(p[i].x - p[mid].x) < d) strip.push_back(p[i]);
    sort(strip.begin(), strip.end(), [](const Point& a, const Point& b) { return a.y < b.y; });

    for (size_t i = 0; i < strip.size(); i++)
        for (size_t j = i + 1; j < strip.size() && strip[j].y - strip[i].y < d; j++)
            d = min(d, dist(strip[i], strip[j]));
    return d;
}

int main() {
    vector<Point> pts = {{2, 3}, {12, 30}, {40, 50}, {5, 1}, {13, 10}, {3, 4.5}, {20, 8}};
    sort(pts.begin(), pts.end(), [](auto& a, auto& b) { return a.x < b.x; });
    printf("Smallest distance: %.4f\n", closest(pts, 0, pts.size()));
}
