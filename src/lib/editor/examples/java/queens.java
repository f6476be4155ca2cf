class Main {
  static final int N = 4;
  static char[][] board = {
    "....".toCharArray(),
    "....".toCharArray(),
    "....".toCharArray(),
    "....".toCharArray()
  };

  static boolean isSafe(int r, int c) {
    for (int i = 0; i < r; i++) {
      int j = 0;
      while (board[i][j] != 'Q') j++;
      if (j == c || Math.abs(j - c) == r - i) {
        return false;
      }
    }
    return true;
  }

  // Tries to fill the rows from r on.
  static boolean place(int r) {
    if (r == N) return true;
    for (int c = 0; c < N; c++) {
      if (isSafe(r, c)) {
        board[r][c] = 'Q';
        if (place(r + 1)) return true;
        board[r][c] = '.';
      }
    }
    return false;
  }

  public static void main(String[] args) {
    place(0);
    for (char[] row : board) {
      System.out.println(new String(row));
    }
  }
}
