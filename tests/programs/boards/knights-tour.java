public class Knight {
    static final int[][] MOVES = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
    static int[][] board = new int[3][4];

    static boolean tour(int row, int col, int step) {
        board[row][col] = step;
        if (step == 12) return true;
        for (int i = 0; i < MOVES.length; i++) {
            int r = row + MOVES[i][0], c = col + MOVES[i][1];
            if (r >= 0 && r < 3 && c >= 0 && c < 4 && board[r][c] == 0 && tour(r, c, step + 1))
                return true;
        }
        board[row][col] = 0;
        return false;
    }

    public static void main(String[] args) {
        System.out.println(tour(0, 0, 1));
    }
}
