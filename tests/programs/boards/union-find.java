public class UnionFind {
    static int[] parent = {0, 0, 1, 2, 2, 3, 5};

    static int find(int x) {
        if (parent[x] != x) parent[x] = find(parent[x]);
        return parent[x];
    }

    public static void main(String[] args) {
        System.out.println(find(6));
    }
}
