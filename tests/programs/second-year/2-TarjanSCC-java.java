import java.util.*;

public class TarjanSCC {
    int[][] g;
    int[] id, low;
    boolean[] onStack;
    int timer = 0;
    Deque<Integer> stack = new ArrayDeque<>();
    List<Set<Integer>> sccs = new ArrayList<>();

    TarjanSCC(int[][] g) {
        this.g = g;
        id = new int[g.length];
        low = new int[g.length];
        onStack = new boolean[g.length];
        for (int v = 0; v < g.length; v++) if (id[v] == 0) dfs(v);
    }

    void dfs(int u) {
        id[u] = low[u] = ++timer;
        stack.push(u);
        onStack[u] = true;
        for (int v : g[u]) {
            if (id[v] == 0) {
                dfs(v);
                low[u] = Math.min(low[u], low[v]);
            } else if (onStack[v]) {
                low[u] = Math.min(low[u], id[v]);
            }
        }
        if (low[u] == id[u]) {
            Set<Integer> comp = new TreeSet<>();
            int w;
            do {
                w = stack.pop();
                onStack[w] = false;
                comp.add(w);
            } while (w != u);
            sccs.add(comp);
        }
    }

    public static void main(String[] args) {
        int[][] g = {{1}, {2, 4}, {0, 3}, {5}, {5}, {6}, {3, 7}, {}};
        new TarjanSCC(g).sccs.forEach(System.out::println);
    }
}
