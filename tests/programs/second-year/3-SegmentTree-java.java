public class SegmentTree {
    private final long[] tree;

    SegmentTree(int[] a) {
        tree = new long[4 * a.length];
        build(a, 1, 0, a.length - 1);
    }

    private void build(int[] a, int v, int l, int r) {
        if (l == r) { tree[v] = a[l]; return; }
        int m = (l + r) / 2;
        build(a, v << 1, l, m);
        build(a, v << 1 | 1, m + 1, r);
        tree[v] = tree[v << 1] + tree[v << 1 | 1];
    }

    long sum(int v, int l, int r, int from, int to) {
        if (to < l || r < from) return 0L;
        if (from <= l && r <= to) return tree[v];
        int m = (l + r) / 2;
        return sum(2 * v, l, m, from, to) + sum(2 * v + 1, m + 1, r, from, to);
    }

    public static void main(String[] args) {
        SegmentTree st = new SegmentTree(new int[] {1, 3, 5, 7, 9, 11});
        System.out.println("sum[1..3] = " + st.sum(1, 0, 5, 1, 3));
        System.out.println("sum[2..5] = " + st.sum(1, 0, 5, 2, 5));
    }
}
