import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Closest pair of points by divide and conquer, in O(n log^2 n).
 */
public class ClosestPair {

    /** Two points and the distance between them. */
    public static class Pair implements Comparable<Pair> {
        final Point2D a;
        final Point2D b;
        final double distance;

        Pair(Point2D a, Point2D b) {
            this.a = a;
            this.b = b;
            this.distance = Math.hypot(a.getX() - b.getX(), a.getY() - b.getY());
        }

        @Override
        public int compareTo(Pair other) {
            return Double.compare(distance, other.distance);
        }

        @Override
        public String toString() {
            return "(" + a.getX() + ", " + a.getY() + ") - (" + b.getX() + ", " + b.getY() + ")";
        }
    }

    /**
     * @param points at least two points, sorted by x
     * @return the closest pair among them
     */
    static Pair solve(List<Point2D> points) {
        int n = points.size();
        if (n == 2) {
            return new Pair(points.get(0), points.get(1));
        }
        // the halves share the middle point, so each has at least two
        Pair best = Collections.min(List.of(solve(points.subList(0, n / 2 + 1)), solve(points.subList(n / 2, n))));

        final double midX = points.get(n / 2).getX();
        final double width = best.distance;
        List<Point2D> strip = new ArrayList<>(points);
        strip.removeIf(p -> Math.abs(p.getX() - midX) >= width);
        strip.sort(Comparator.comparingDouble(Point2D::getY));
        for (int i = 0; i < strip.size(); i++) {
            for (int j = i + 1; j < strip.size() && strip.get(j).getY() - strip.get(i).getY() < width; j++) {
                Pair candidate = new Pair(strip.get(i), strip.get(j));
                best = candidate.compareTo(best) < 0 ? candidate : best;
            }
        }
        return best;
    }

    public static void main(String[] args) {
        double[][] input = {{1, 9}, {14, 2}, {6, 6}, {20, 11}, {7.5, 8}, {3, 1}, {11, 15}, {17, 7}};
        List<Point2D> points = new ArrayList<>();
        for (double[] p : input) {
            points.add(new Point2D.Double(p[0], p[1]));
        }
        points.sort(Comparator.comparing(Point2D::getX));
        Pair result = solve(points);
        assert Math.abs(result.distance - 2.5) < 1e-9;
        System.out.printf("%s: %.3f%n", result, result.distance);
    }
}
