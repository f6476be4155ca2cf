import java.io.*;
import java.util.*;

public class Main {
    static long[] tree;
    static int[] a;

    static long build(int node, int s, int e) {
        if (s == e) return tree[node] = a[s];
        int m = (s + e) >> 1;
        return tree[node] = build(node << 1, s, m) + build(node << 1 | 1, m + 1, e);
    }

    static void update(int node, int s, int e, int i, long diff) {
        if (i < s || e < i) return;
        tree[node] += diff;
        if (s == e) return;
        int m = (s + e) >> 1;
        update(node << 1, s, m, i, diff);
        update(node << 1 | 1, m + 1, e, i, diff);
    }

    static long query(int node, int s, int e, int l, int r) {
        if (r < s || e < l) return 0;
        if (l <= s && e <= r) return tree[node];
        int m = (s + e) >> 1;
        return query(node << 1, s, m, l, r) + query(node << 1 | 1, m + 1, e, l, r);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter pw = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        a = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int n = a.length, q = Integer.parseInt(br.readLine());
        tree = new long[4 * n];
        build(1, 0, n - 1);
        while (q-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            String op = st.nextToken();
            int x = Integer.parseInt(st.nextToken()), y = Integer.parseInt(st.nextToken());
            if (op.equals("set")) {
                update(1, 0, n - 1, x, y - a[x]);
                a[x] = y;
            } else pw.println(query(1, 0, n - 1, x, y));
        }
        pw.flush();
    }
}
