import java.util.*;
import java.util.stream.Collectors;

import static java.lang.Math.abs;
import static java.lang.Math.min;

public class ClosestPair {
    record Point(double x, double y) {
        double distanceTo(Point p) {
            return Math.hypot(x - p.x, y - p.y);
        }
    }

    static double closest(List<Point> pts) {
        int n = pts.size();
        if (n < 2) return Double.POSITIVE_INFINITY;
        if (n == 2) return pts.get(0).distanceTo(pts.get(1));

        double midX = pts.get(n / 2).x();
        double d = min(closest(pts.subList(0, n / 2)), closest(pts.subList(n / 2, n)));

        List<Point> strip = pts.stream()
                .filter(p -> abs(p.x() - midX) < d)
                .sorted(Comparator.comparingDouble(Point::y))
                .collect(Collectors.toList());
        double best = d;
        for (int i = 0; i < strip.size(); i++)
            for (int j = i + 1; j < strip.size() && strip.get(j).y() - strip.get(i).y() < best; j++)
                best = min(best, strip.get(i).distanceTo(strip.get(j)));
        return best;
    }

    public static void main(String[] args) {
        double[][] raw = {{2, 3}, {12, 30}, {40, 50}, {5, 1}, {12, 10}, {3, 4}, {20, 21}, {33, 8}};
        List<Point> pts = new ArrayList<>();
        for (double[] r : raw) pts.add(new Point(r[0], r[1]));
        pts.sort(Comparator.comparingDouble(Point::x));
        System.out.println(String.format("Smallest distance: %.3f", closest(pts)));
    }
}
