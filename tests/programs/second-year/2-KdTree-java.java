public class KdTree {
    record Point(int x, int y) {
        Point {
            if (x < 0 || y < 0) throw new IllegalArgumentException("outside the map");
        }

        int coord(int axis) { return axis == 0 ? x : y; }

        int dist2(Point o) { return (x - o.x) * (x - o.x) + (y - o.y) * (y - o.y); }
    }

    private final Point point;
    private final int axis;
    private KdTree low, high;

    KdTree(Point point, int axis) {
        this.point = point;
        this.axis = axis;
    }

    void insert(Point p) {
        if (p.coord(axis) < point.coord(axis)) {
            if (low == null) low = new KdTree(p, 1 - axis);
            else low.insert(p);
        } else {
            if (high == null) high = new KdTree(p, 1 - axis);
            else high.insert(p);
        }
    }

    Point nearest(Point q, Point best) {
        if (best == null || point.dist2(q) < best.dist2(q)) best = point;
        int gap = q.coord(axis) - point.coord(axis);
        KdTree near = gap < 0 ? low : high;
        KdTree far = gap < 0 ? high : low;
        if (near != null) best = near.nearest(q, best);
        if (far != null && gap * gap < best.dist2(q)) best = far.nearest(q, best);
        return best;
    }

    public static void main(String[] args) {
        var tree = new KdTree(new Point(7, 2), 0);
        int[][] rest = {{5, 4}, {9, 6}, {2, 3}, {4, 7}, {8, 1}, {1, 9}};
        for (var p : rest) tree.insert(new Point(p[0], p[1]));
        for (var q : new Point[] {new Point(9, 2), new Point(3, 8), new Point(6, 6)}) {
            System.out.println(q + " is nearest to " + tree.nearest(q, null));
        }
    }
}
