class Main {
  static char[][] maze = {
    "######".toCharArray(),
    "#....#".toCharArray(),
    "#.#.##".toCharArray(),
    "#.#.E#".toCharArray(),
    "######".toCharArray()
  };

  // Seeks E from row r, column c.
  static boolean walk(int r, int c) {
    if (maze[r][c] == 'E') return true;
    if (maze[r][c] != '.') return false;
    maze[r][c] = '*';
    if (walk(r + 1, c)) return true;
    if (walk(r, c + 1)) return true;
    if (walk(r - 1, c)) return true;
    if (walk(r, c - 1)) return true;
    maze[r][c] = '.';
    return false;
  }

  public static void main(String[] args) {
    walk(1, 1);
    for (char[] row : maze) {
      System.out.println(new String(row));
    }
  }
}
