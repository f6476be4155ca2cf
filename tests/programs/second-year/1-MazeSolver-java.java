import java.util.Scanner;

public class MazeSolver {
    enum Direction {
        NORTH(-1, 0), EAST(0, 1), SOUTH(1, 0), WEST(0, -1);

        final int dr, dc;

        Direction(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }
    }

    private char[][] maze;

    MazeSolver(Scanner in) {
        int rows = Integer.parseInt(in.nextLine().trim());
        maze = new char[rows][];
        for (int i = 0; i < rows; i++) maze[i] = in.nextLine().toCharArray();
    }

    boolean explore(int r, int c) {
        if (r < 0 || c < 0 || r >= maze.length || c >= maze[r].length) return false;
        if (maze[r][c] == 'E') return true;
        if (maze[r][c] != '.') return false;
        maze[r][c] = '*';
        for (Direction d : Direction.values()) {
            if (explore(r + d.dr, c + d.dc)) return true;
        }
        maze[r][c] = 'x'; // dead end
        return false;
    }

    public static void main(String[] args) {
        try (Scanner in = new Scanner(System.in)) {
            MazeSolver m = new MazeSolver(in);
            System.out.println(m.explore(0, 0) ? "Path found:" : "Trapped!");
            for (char[] row : m.maze) System.out.println(new String(row));
        }
    }
}
