#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { double x, y; } Point;

static int by_x(const void *a, const void *b) {
    const Point *p = a, *q = b;
    return (p->x > q->x) - (p->x < q->x);
}

static double dist(Point p, Point q) {
    return sqrt(pow(p.x - q.x, 2) + pow(p.y - q.y, 2));
}

static double closest(const Point *pts, size_t n) {
    if (n < 2) return DBL_MAX;
    size_t half = n / 2;
    double line = pts[half].x;
    double d = fmin(closest(pts, half), closest(pts + half, n - half));
    // pairs which straddle the dividing line
    for (size_t i = half; i-- > 0 && line - pts[i].x < d;)
        for (size_t j = half; j < n && pts[j].x - line < d; j++)
            d = fmin(d, dist(pts[i], pts[j]));
    return d;
}

int main(void) {
    Point pts[] = {{2, 3}, {12, 30}, {40, 50}, {5, 1}, {13, 10}, {3.5, 4}, {25, 7}, {11, 9.5}};
    size_t n = sizeof pts / sizeof(Point);
    qsort(pts, n, sizeof(Point), by_x);
    printf("%zu points, smallest distance %.4f\n", n, closest(pts, n));
    return 0;
}
