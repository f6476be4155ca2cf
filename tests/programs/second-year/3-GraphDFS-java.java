import java.util.*;

public class GraphDFS {
    private LinkedList<Integer> adj[];

    @SuppressWarnings("unchecked")
    GraphDFS(int v) {
        adj = new LinkedList[v];
        for (int i = 0; i < v; ++i) adj[i] = new LinkedList<Integer>();
    }

    void dfs(int v, boolean visited[]) {
        visited[v] = true;
        System.out.print(v + " ");
        Iterator<Integer> it = adj[v].iterator();
        while (it.hasNext()) {
            int n = it.next();
            if (!visited[n]) dfs(n, visited);
        }
    }

    public static void main(String args[]) {
        GraphDFS g = new GraphDFS(7);
        int[][] edges = {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {4, 5}};
        for (int[] e : edges) {
            g.adj[e[0]].add(e[1]);
            g.adj[e[1]].add(e[0]);
        }
        boolean[] visited = new boolean[7];
        for (int v = 0; v < 7; v++) {
            if (visited[v]) continue;
            System.out.print("Component: ");
            g.dfs(v, visited);
            System.out.println();
        }
    }
}
