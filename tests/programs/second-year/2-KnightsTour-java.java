public class KnightsTour {
	static final int ROWS = 3, COLS = 4;
	static int[] dx = { 2, 1, -1, -2, -2, -1, 1, 2 };
	static int[] dy = { 1, 2, 2, 1, -1, -2, -2, -1 };
	static int[][] sol = new int[ROWS][COLS];

	static boolean valid(int x, int y) {
		return x >= 0 && x < ROWS && y >= 0 && y < COLS && sol[x][y] == 0;
	}

	static boolean tour(int x, int y, int step) {
		sol[x][y] = step;
		if (step == ROWS * COLS)
			return true;
		for (int k = 0; k < 8; k++) {
			int nx = x + dx[k];
			int ny = y + dy[k];
			if (valid(nx, ny) && tour(nx, ny, step + 1))
				return true;
		}
		sol[x][y] = 0;
		return false;
	}

	public static void main(String[] args) {
		if (!tour(0, 0, 1)) {
			System.out.println("Solution does not exist");
			return;
		}
		for (int[] row : sol) {
			for (int v : row)
				System.out.format("%3d", v);
			System.out.println();
		}
	}
}
