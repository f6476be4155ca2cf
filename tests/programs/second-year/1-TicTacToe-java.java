public class TicTacToe {
    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
        {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    static char[] b = "XO  X   O".toCharArray();
    static int nodes;

    static int score() {
        for (int[] l : LINES)
            if (b[l[0]] != ' ' && b[l[0]] == b[l[1]] && b[l[1]] == b[l[2]])
                return b[l[0]] == 'X' ? 10 : -10;
        return 0;
    }

    static int minimax(boolean xTurn, int alpha, int beta) {
        nodes++;
        int s = score();
        if (s != 0 || new String(b).indexOf(' ') < 0) return s;
        int best = xTurn ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (int i = 0; i < 9 && alpha < beta; i++) {
            if (b[i] != ' ') continue;
            b[i] = xTurn ? 'X' : 'O';
            int v = minimax(!xTurn, alpha, beta);
            b[i] = ' ';
            if (xTurn) alpha = Math.max(alpha, best = Math.max(best, v));
            else beta = Math.min(beta, best = Math.min(best, v));
        }
        return best;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 9; i++) {
            if (b[i] == ' ') {
                b[i] = 'X';
                System.out.println("X at " + i + " scores " + minimax(false, -100, 100));
                b[i] = ' ';
            }
        }
        System.out.println(nodes + " positions examined");
    }
}
