import java.io.*;
import java.util.StringTokenizer;

public class EditDistance {
    static Integer[][] memo;

    static int dist(String a, String b, int i, int j) {
        if (i == 0 || j == 0) return i + j;
        if (memo[i][j] == null) {
            int cost = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
            memo[i][j] = Math.min(dist(a, b, i - 1, j - 1) + cost,
                    1 + Math.min(dist(a, b, i - 1, j), dist(a, b, i, j - 1)));
        }
        return memo[i][j];
    }

    public static void main(String[] args) throws Exception {
        try (BufferedReader br = new BufferedReader(new InputStreamReader(System.in))) {
            String line;
            while ((line = br.readLine()) != null) {
                StringTokenizer st = new StringTokenizer(line);
                String a = st.nextToken(), b = st.nextToken();
                memo = new Integer[a.length() + 1][b.length() + 1];
                System.out.println(a + " -> " + b + ": " + dist(a, b, a.length(), b.length()));
            }
        }
    }
}
