import java.io.*;

public class MazeSolver {
    static char[][] maze;

    static boolean solve(int r, int c) {
        if (r < 0 || c < 0 || r >= maze.length || c >= maze[r].length) return false;
        if (maze[r][c] == 'E') return true;
        if (maze[r][c] != '.') return false;
        maze[r][c] = '*';
        if (solve(r, c + 1) || solve(r + 1, c) || solve(r, c - 1) || solve(r - 1, c))
            return true;
        maze[r][c] = 'x'; // dead end
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(in.readLine().trim());
        maze = new char[rows][];
        for (int i = 0; i < rows; i++) maze[i] = in.readLine().toCharArray();
        System.out.println(solve(0, 0) ? "Path found" : "No path");
        for (char[] row : maze) System.out.println(new String(row));
    }
}
