import java.io.*;
import java.util.*;

public class Main {
    static class Edge {
        int to; long cap; Edge rev;
        Edge(int t, long c) { to = t; cap = c; }
    }
    static List<List<Edge>> adj = new ArrayList<>();
    static int[] lvl, ptr;
    static int n, m;

    static boolean bfs() {
        Arrays.fill(lvl, -1);
        ArrayDeque<Integer> q = new ArrayDeque<>(List.of(0));
        for (lvl[0] = 0; !q.isEmpty(); ) {
            int u = q.pollFirst();
            for (Edge e : adj.get(u))
                if (e.cap > 0 && lvl[e.to] < 0) { lvl[e.to] = lvl[u] + 1; q.addLast(e.to); }
        }
        return lvl[n - 1] >= 0;
    }

    static long dfs(int u, long f) {
        if (u == n - 1) return f;
        for (; ptr[u] < adj.get(u).size(); ptr[u]++) {
            Edge e = adj.get(u).get(ptr[u]);
            long d;
            if (e.cap > 0 && lvl[e.to] == lvl[u] + 1 && (d = dfs(e.to, Long.min(f, e.cap))) > 0) {
                e.cap -= d; e.rev.cap += d;
                return d;
            }
        }
        return 0;
    }

    static InputStream in = System.in;
    static byte[] buf = new byte[1 << 12];
    static int len, pos;
    static int rb() throws IOException {
        if (pos == len) { len = in.read(buf); pos = 0; }
        return len <= 0 ? -1 : buf[pos++];
    }
    static int ri() throws IOException {
        int c, x = 0;
        while ((c = rb()) < '0');
        do x = x * 10 + (c & 15); while ((c = rb()) >= '0');
        return x;
    }

    public static void main(String[] args) throws Throwable {
        n = ri(); m = ri();
        for (int i = 0; i < n; i++) adj.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            int a = ri() - 1, b = ri() - 1;
            Edge x = new Edge(b, ri()), y = new Edge(a, 0);
            x.rev = y; y.rev = x;
            adj.get(a).add(x); adj.get(b).add(y);
        }
        long flow = 0;
        for (lvl = new int[n]; bfs(); ) {
            ptr = new int[n];
            for (long f; (f = dfs(0, Long.MAX_VALUE)) != 0; ) flow += f;
        }
        System.out.println(flow);
    }
}
