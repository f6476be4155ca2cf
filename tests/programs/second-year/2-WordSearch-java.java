public class WordSearch {
    public static boolean exist(char[][] board, String word) {
        for (int i = 0; i < board.length; i++)
            for (int j = 0; j < board[i].length; j++)
                if (dfs(board, i, j, word, 0)) return true;
        return false;
    }

    static boolean dfs(char[][] board, int i, int j, String word, int k) {
        if (k == word.length()) return true;
        if (i < 0 || j < 0 || i == board.length || j == board[0].length
                || board[i][j] != word.charAt(k)) return false;
        char saved = board[i][j];
        board[i][j] = '#';
        boolean found = dfs(board, i + 1, j, word, k + 1)
                || dfs(board, i - 1, j, word, k + 1)
                || dfs(board, i, j + 1, word, k + 1)
                || dfs(board, i, j - 1, word, k + 1);
        board[i][j] = saved;
        return found;
    }

    public static void main(String[] args) {
        char[][] board = {
            {'T', 'R', 'E', 'S'},
            {'N', 'O', 'E', 'T'},
            {'E', 'D', 'C', 'A'},
        };
        for (String w : new String[]{"TREE", "NODE", "STACK", "ROOT"})
            System.out.println(w + ": " + exist(board, w));
    }
}
