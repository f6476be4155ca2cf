import java.util.ArrayList;
import java.util.List;

public class MoveList {
    static class Move {
        final int disk;
        final String from, to;

        Move(int disk, String from, String to) {
            this.disk = disk;
            this.from = from;
            this.to = to;
        }

        @Override
        public String toString() {
            return String.format("%d: %s -> %s", disk, from, to);
        }
    }

    static List<Move> solve(int n, String from, String via, String to) {
        List<Move> moves = new ArrayList<>();
        if (n == 0) return moves;
        moves.addAll(solve(n - 1, from, to, via));
        moves.add(new Move(n, from, to));
        moves.addAll(solve(n - 1, via, from, to));
        return moves;
    }

    public static void main(String[] args) {
        List<Move> moves = solve(3, "left", "middle", "right");
        for (Move move : moves) System.out.println(move);
        System.out.println("Total moves: " + moves.size());
    }
}
