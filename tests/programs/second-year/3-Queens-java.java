public class Queens {
    private static final int N = 5;
    private final int[] col = new int[N];
    private int solutions;

    private boolean safe(int row, int c) {
        for (int r = 0; r < row; r++)
            if (col[r] == c || Math.abs(col[r] - c) == row - r) return false;
        return true;
    }

    private void place(int row) {
        if (row == N) {
            if (++solutions == 1)
                for (int c : col) System.out.println(".".repeat(c) + "Q" + ".".repeat(N - c - 1));
            return;
        }
        for (int c = 0; c < N; c++) {
            if (safe(row, c)) {
                col[row] = c;
                place(row + 1);
            }
        }
    }

    public static void main(String[] args) {
        Queens q = new Queens();
        q.place(0);
        System.out.println(q.solutions + " solutions");
    }
}
