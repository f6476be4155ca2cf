public class MiniSudoku {
    static int[][] b = {{1, 0, 0, 0}, {0, 0, 3, 0}, {0, 4, 0, 0}, {0, 0, 0, 2}};

    static boolean ok(int r, int c, int d) {
        for (int i = 0; i < 4; i++)
            if (b[r][i] == d || b[i][c] == d || b[r / 2 * 2 + i / 2][c / 2 * 2 + i % 2] == d)
                return false;
        return true;
    }

    static boolean solve(int cell) {
        if (cell == 16) return true;
        int r = cell / 4, c = cell % 4;
        if (b[r][c] != 0) return solve(cell + 1);
        for (int d = 1; d <= 4; d++) {
            if (!ok(r, c, d)) continue;
            b[r][c] = d;
            if (solve(cell + 1)) return true;
            b[r][c] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println("solved: " + solve(0));
        for (int[] row : b) System.out.println(java.util.Arrays.toString(row));
    }
}
