import java.util.ArrayDeque;
import java.util.Deque;

public class Puzzle {
    enum Peg { LEFT, MIDDLE, RIGHT }

    private static final Deque<String> log = new ArrayDeque<>();

    static long shift(int disks, Peg from, Peg via, Peg to) {
        if (disks == 0) return 0L;
        long before = shift(disks - 1, from, to, via);
        log.addLast("Move disk " + disks + " from " + from + " to " + to);
        return before + 1 + shift(disks - 1, via, from, to);
    }

    public static void main(String[] args) {
        long total = shift(3, Peg.LEFT, Peg.MIDDLE, Peg.RIGHT);
        while (!log.isEmpty()) System.out.println(log.pollFirst());
        System.out.printf("Total: %,d%n", total);
    }
}
