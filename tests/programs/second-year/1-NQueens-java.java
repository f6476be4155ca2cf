public class NQueens
{
	private final int size;
	private boolean[][] board;

	public NQueens(int size)
	{
		this.size = size;
		board = new boolean[size][size];
	}

	private boolean isSafe(int row, int col)
	{
		for (int c = 0; c < col; c++)
			if (board[row][c]) return false;
		for (int r = row, c = col; r >= 0 && c >= 0; r--, c--)
			if (board[r][c]) return false;
		for (int r = row, c = col; r < size && c >= 0; r++, c--)
			if (board[r][c]) return false;
		return true;
	}

	public boolean placeQueens(int col)
	{
		if (col >= size)
			return true;
		for (int row = 0; row < size; row++)
		{
			if (isSafe(row, col))
			{
				board[row][col] = true;
				if (placeQueens(col + 1))
					return true;
				board[row][col] = false; // backtrack
			}
		}
		return false;
	}

	public String toString()
	{
		StringBuffer sb = new StringBuffer();
		for (int r = 0; r < size; r++)
		{
			for (int c = 0; c < size; c++)
				sb.append(board[r][c] ? "Q " : ". ");
			sb.append('\n');
		}
		return sb.toString();
	}

	public static void main(String[] args)
	{
		NQueens q = new NQueens(6);
		if (q.placeQueens(0))
			System.out.print(q);
		else
			System.out.println("No solution");
	}
}
