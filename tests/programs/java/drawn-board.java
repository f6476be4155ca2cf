public class Board {
    static final int N = 3;
    static int[][] pegs = new int[3][N];
    static int[] height = {N, 0, 0};

    public static void main(String[] args) {
        for (int i = 0; i < N; i++) pegs[0][i] = N - i;
        draw();
        solve(N, 0, 1, 2);
    }

    static void solve(int n, int from, int via, int to) {
        if (n > 0) {
            solve(n - 1, from, to, via);
            pegs[to][height[to]++] = pegs[from][--height[from]];
            System.out.println("Move from " + (char) ('A' + from) + " to " + (char) ('A' + to));
            draw();
            solve(n - 1, via, from, to);
        }
    }

    static void draw() {
        for (int level = N - 1; level >= 0; level--) {
            for (int p = 0; p < pegs.length; p++)
                System.out.printf("%-5s", level < height[p] ? "#".repeat(pegs[p][level]) : "|");
            System.out.println();
        }
    }
}
