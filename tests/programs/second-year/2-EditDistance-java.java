import java.util.Arrays;

public class EditDistance {
    private final String s, t;
    private final int[][] dp;

    public EditDistance(String s, String t) {
        this.s = s;
        this.t = t;
        dp = new int[s.length() + 1][t.length() + 1];
        for (int[] row : dp) Arrays.fill(row, -1);
    }

    private static int min(int first, int... others) {
        for (int x : others) if (x < first) first = x;
        return first;
    }

    private int dist(int i, int j) {
        if (i == 0) return j;
        if (j == 0) return i;
        if (dp[i][j] != -1) return dp[i][j];
        if (s.charAt(i - 1) == t.charAt(j - 1)) {
            dp[i][j] = dist(i - 1, j - 1);
        } else {
            dp[i][j] = 1 + min(dist(i, j - 1),      // insert
                               dist(i - 1, j),      // delete
                               dist(i - 1, j - 1)); // replace
        }
        return dp[i][j];
    }

    public static void main(String[] args) {
        String[][] tests = {{"kitten", "sitting"}, {"sunday", "saturday"}, {"", "abc"}};
        for (String[] p : tests) {
            int d = new EditDistance(p[0], p[1]).dist(p[0].length(), p[1].length());
            System.out.printf("%-8s -> %-8s : %d%n", p[0], p[1], d);
        }
    }
}
