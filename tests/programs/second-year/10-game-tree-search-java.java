import java.util.Arrays;
import java.util.List;

/**
 * General trees, part 3: minimax with alpha-beta pruning.
 */
public class GameTreeSearch {

    abstract static class Position {
        protected static int visited;

        abstract int value(int alpha, int beta, boolean maximizing, int depth);

        int countNodes() {
            return 1;
        }

        protected final void trace(int depth, String message) {
            visited++;
            System.out.print(message.indent(2 * depth));
        }
    }

    static class Leaf extends Position {
        private final int score;

        Leaf(int score) {
            this.score = score;
        }

        @Override
        int value(int alpha, int beta, boolean maximizing, int depth) {
            trace(depth, "leaf " + score);
            return score;
        }
    }

    static class Choice extends Position {
        private final List<Position> moves;

        Choice(Position... moves) {
            this.moves = List.of(moves);
        }

        Choice(int... scores) {
            this(Arrays.stream(scores).mapToObj(Leaf::new).toArray(Position[]::new));
        }

        @Override
        int countNodes() {
            return super.countNodes() + moves.stream().mapToInt(Position::countNodes).sum();
        }

        @Override
        int value(int alpha, int beta, boolean maximizing, int depth) {
            trace(depth, maximizing ? "MAX" : "MIN");
            for (Position move : moves) {
                int v = move.value(alpha, beta, !maximizing, depth + 1);
                if (maximizing) {
                    alpha = Math.max(alpha, v);
                } else {
                    beta = Math.min(beta, v);
                }
                if (alpha >= beta) {
                    break; // the opponent will never allow this line
                }
            }
            return maximizing ? alpha : beta;
        }
    }

    public static void main(String[] args) {
        Position game = new Choice(
                new Choice(new Choice(4, 6), new Choice(7, 9, 2)),
                new Choice(new Choice(1, 2), new Choice(0, -1)),
                new Choice(new Leaf(8), new Choice(3, 7)));
        int best = game.value(Integer.MIN_VALUE, Integer.MAX_VALUE, true, 0);
        System.out.println("Best score: " + best);
        System.out.println("Visited " + Position.visited + " of " + game.countNodes() + " nodes");
    }
}
