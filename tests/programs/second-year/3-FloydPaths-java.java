public class FloydPaths {
    static final int INF = Integer.MAX_VALUE / 2;
    static int[][] d = {{0, 3, INF, 12}, {INF, 0, 2, INF}, {INF, INF, 0, 1}, {2, INF, INF, 0}};
    static int[][] via = new int[4][4];

    static String path(int i, int j) {
        if (via[i][j] == 0) return " -> " + j;
        int k = via[i][j] - 1;
        return path(i, k) + path(k, j);
    }

    public static void main(String[] args) {
        int n = d.length;
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (d[i][k] + d[k][j] < d[i][j]) {
                        d[i][j] = d[i][k] + d[k][j];
                        via[i][j] = k + 1;
                    }
        for (int j = 1; j < n; j++) {
            System.out.println("0" + path(0, j) + "\tcost " + d[0][j]);
        }
    }
}
