import java.util.Arrays;

public class GridPaths {
    static boolean[][] blocked = new boolean[4][5];
    static long[][] memo = new long[4][5];

    static long paths(int r, int c) {
        if (r < 0 || c < 0 || blocked[r][c]) return 0;
        if (r == 0 && c == 0) return 1;
        if (memo[r][c] == -1) memo[r][c] = paths(r - 1, c) + paths(r, c - 1);
        return memo[r][c];
    }

    public static void main(String[] args) {
        for (long[] row : memo) Arrays.fill(row, -1);
        blocked[1][2] = true;
        System.out.println(paths(3, 4) + " paths");
        for (long[] row : memo) System.out.println(Arrays.toString(row));
    }
}
