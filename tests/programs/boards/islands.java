public class Islands {
    static void sink(char[][] grid, int i, int j) {
        if (i < 0 || j < 0 || i >= grid.length || j >= grid[i].length || grid[i][j] != '1') return;
        grid[i][j] = '0';
        sink(grid, i + 1, j);
        sink(grid, i - 1, j);
        sink(grid, i, j + 1);
        sink(grid, i, j - 1);
    }

    public static void main(String[] args) {
        char[][] grid = {"1100".toCharArray(), "1001".toCharArray(), "0011".toCharArray()};
        int count = 0;
        for (int i = 0; i < grid.length; i++)
            for (int j = 0; j < grid[i].length; j++)
                if (grid[i][j] == '1') {
                    count++;
                    sink(grid, i, j);
                }
        System.out.println(count);
    }
}
