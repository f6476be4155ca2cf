import java.util.*;

public class Kruskal {
    static int[] parent, rank;

    static class Edge {
        int u, v, w;
        Edge(int u, int v, int w) { this.u = u; this.v = v; this.w = w; }
    }

    static int find(int x) {
        if (parent[x] != x) parent[x] = find(parent[x]); // path compression
        return parent[x];
    }

    static boolean union(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (rank[a] < rank[b]) return union(b, a);
        parent[b] = a;
        if (rank[a] == rank[b]) rank[a]++;
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        parent = new int[n];
        rank = new int[n];
        for (int i = 0; i < n; i++) parent[i] = i;
        List<Edge> edges = new ArrayList<Edge>();
        while (m-- > 0) edges.add(new Edge(in.nextInt(), in.nextInt(), in.nextInt()));
        Collections.sort(edges, new Comparator<Edge>() {
            public int compare(Edge a, Edge b) {
                return a.w - b.w;
            }
        });
        int total = 0;
        for (Edge e : edges) {
            if (union(e.u, e.v)) {
                System.out.println(e.u + " - " + e.v + " : " + e.w);
                total += e.w;
            }
        }
        System.out.println("MST weight " + total);
    }
}
