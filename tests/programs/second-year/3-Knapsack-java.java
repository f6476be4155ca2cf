import java.util.Arrays;

public class Knapsack {
    static int[] wt = {1, 3, 4, 5};
    static int[] val = {1, 4, 5, 7};
    static int[][] dp;

    static int best(int i, int cap) {
        if (i == wt.length || cap == 0) return 0;
        if (dp[i][cap] != -1) return dp[i][cap];
        int skip = best(i + 1, cap);
        int take = 0;
        if (wt[i] <= cap) {
            take = val[i] + best(i + 1, cap - wt[i]);
        }
        return dp[i][cap] = Math.max(skip, take);
    }

    public static void main(String[] args) {
        int capacity = 7;
        dp = new int[wt.length][capacity + 1];
        for (int[] row : dp) Arrays.fill(row, -1);
        System.out.println("Best value: " + best(0, capacity));
        System.out.println(Arrays.deepToString(dp));
    }
}
