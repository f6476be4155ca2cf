import java.util.*;
import java.util.stream.IntStream;

public class Kruskal {
    record Edge(int u, int v, int weight) {}

    static int[] parent = IntStream.range(0, 5).toArray();

    static int find(int x) {
        return parent[x] == x ? x : (parent[x] = find(parent[x]));
    }

    public static void main(String[] args) {
        var edges = new ArrayList<>(List.of(new Edge(0, 1, 4), new Edge(1, 2, 2),
                new Edge(0, 2, 5), new Edge(2, 3, 7), new Edge(3, 4, 1), new Edge(1, 4, 9)));
        edges.sort(Comparator.comparingInt(Edge::weight));
        int total = 0;
        for (var e : edges) {
            int a = find(e.u()), b = find(e.v());
            if (a == b) continue;
            parent[a] = b;
            total += e.weight();
            System.out.println("take " + e);
        }
        System.out.println("MST weight: " + total);
    }
}
