public class LCS {
    static int[][] c;

    static void fillTable(String x, String y) {
        c = new int[x.length() + 1][y.length() + 1];
        for (int i = 1; i <= x.length(); i++) {
            for (int j = 1; j <= y.length(); j++) {
                if (x.charAt(i - 1) == y.charAt(j - 1)) c[i][j] = c[i - 1][j - 1] + 1;
                else c[i][j] = Math.max(c[i - 1][j], c[i][j - 1]);
            }
        }
    }

    // walk back through the table
    static String traceBack(String x, String y, int i, int j) {
        if (i == 0 || j == 0) return "";
        if (x.charAt(i - 1) == y.charAt(j - 1))
            return traceBack(x, y, i - 1, j - 1) + x.charAt(i - 1);
        return c[i - 1][j] >= c[i][j - 1]
                ? traceBack(x, y, i - 1, j)
                : traceBack(x, y, i, j - 1);
    }

    public static void main(String[] args) {
        String x = args.length > 0 ? args[0] : "ABCBDAB";
        String y = args.length > 1 ? args[1] : "BDCABA";
        fillTable(x, y);
        System.out.println("length: " + c[x.length()][y.length()]);
        System.out.println("LCS: " + traceBack(x, y, x.length(), y.length()));
    }
}
