import java.util.Arrays;

public class GraphColoring {
    static String[] regions = {"WA", "NT", "SA", "Q", "NSW", "V"};
    static String[] colourNames = {"none", "red", "green", "blue"};
    static int[][] adj = {
        {0,1,1,0,0,0},
        {1,0,1,1,0,0},
        {1,1,0,1,1,1},
        {0,1,1,0,1,0},
        {0,0,1,1,0,1},
        {0,0,1,0,1,0}};

    static boolean colour(int v, int m, int[] c) {
        if (v == adj.length) return true;
        nextColour:
        for (int k = 1; k <= m; k++) {
            for (int u = 0; u < v; u++) {
                if (adj[v][u] == 1 && c[u] == k) continue nextColour;
            }
            c[v] = k;
            if (colour(v + 1, m, c)) return true;
        }
        c[v] = 0;
        return false;
    }

    public static void main(String[] args) {
        int[] c = new int[adj.length];
        int m = 1;
        while (!colour(0, m, c)) System.out.println(m++ + " colour(s) not enough");
        System.out.println(Arrays.toString(c));
        for (int i = 0; i < c.length; i++) System.out.println(regions[i] + "\t" + colourNames[c[i]]);
    }
}
