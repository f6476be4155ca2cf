class Main {
  static final int N = 4;
  static char[][] board = {
    "....".toCharArray(),
    "....".toCharArray(),
    "....".toCharArray(),
    "....".toCharArray()
  };

  static boolean isSafe(int row, int col) {
    for (int i = 0; i < row; i++) {
      int j = 0;
      while (board[i][j] != 'Q') j++;
      if (j == col) return false;
      if (Math.abs(j - col) == row - i) {
        return false;
      }
    }
    return true;
  }

  // Tries to put queens from row on down.
  static boolean place(int row) {
    if (row == N) return true;
    for (int col = 0; col < N; col++) {
      if (isSafe(row, col)) {
        board[row][col] = 'Q';
        if (place(row + 1)) return true;
        board[row][col] = '.';
      }
    }
    return false;
  }

  public static void main(String[] args) {
    place(0);
    for (char[] line : board) {
      System.out.println(new String(line));
    }
  }
}
