public class BlobCounter {
    private static final String PICTURE = """
            ##..#
            #...#
            ..#..
            .###.
            """;

    static int erase(char[][] g, int r, int c) {
        if (r < 0 || r >= g.length || c < 0 || c >= g[0].length || g[r][c] != '#') {
            return 0;
        }
        g[r][c] = '.';
        return 1 + erase(g, r - 1, c) + erase(g, r + 1, c) + erase(g, r, c - 1) + erase(g, r, c + 1);
    }

    public static void main(String[] args) {
        var grid = PICTURE.lines().map(String::toCharArray).toArray(char[][]::new);
        for (var r = 0; r < grid.length; r++) {
            for (var c = 0; c < grid[r].length; c++) {
                var size = erase(grid, r, c);
                if (size > 0) System.out.println("blob at (%d,%d) has %d cells".formatted(r, c, size));
            }
        }
    }
}
