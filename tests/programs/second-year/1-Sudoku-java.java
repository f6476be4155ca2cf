public class Sudoku {
    static final String PUZZLE = """
            53..7.9.2
            6..195.4.
            .98.4..6.
            8.9.6.4.3
            4..8.3..1
            7.3.2.8.6
            .6.5..28.
            2..419..5
            3.5.8..79
            """;

    static int[][] grid = new int[9][9];

    static boolean ok(int r, int c, int v) {
        for (int i = 0; i < 9; i++) {
            if (grid[r][i] == v || grid[i][c] == v) return false;
            if (grid[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == v) return false;
        }
        return true;
    }

    static boolean solve() {
        int row = -1, col = -1;
        search:
        for (int r = 0; r < 9; r++)
            for (int c = 0; c < 9; c++)
                if (grid[r][c] == 0) {
                    row = r;
                    col = c;
                    break search;
                }
        if (row < 0) return true;
        for (int v = 1; v <= 9; v++) {
            if (!ok(row, col, v)) continue;
            grid[row][col] = v;
            if (solve()) return true;
            grid[row][col] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        String[] lines = PUZZLE.split("\n");
        for (int r = 0; r < 9; r++)
            for (int c = 0; c < 9; c++)
                grid[r][c] = lines[r].charAt(c) == '.' ? 0 : lines[r].charAt(c) - '0';
        System.out.println(solve() ? "Solved" : "Unsolvable");
        for (int[] row : grid) {
            for (int v : row) System.out.print(v + " ");
            System.out.println();
        }
    }
}
