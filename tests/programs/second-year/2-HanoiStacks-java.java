import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;

public class HanoiStacks {
    enum Peg { LEFT, MIDDLE, RIGHT }

    private final Map<Peg, Deque<Integer>> pegs = new EnumMap<>(Peg.class);

    HanoiStacks(int disks) {
        for (Peg p : Peg.values()) pegs.put(p, new ArrayDeque<>());
        for (int d = disks; d > 0; d--) pegs.get(Peg.LEFT).addLast(d);
    }

    int solve(int n, Peg from, Peg to, Peg via) {
        if (n == 0) return 0;
        int before = solve(n - 1, from, via, to);
        pegs.get(to).addLast(pegs.get(from).removeLast());
        System.out.println(pegs);
        return before + 1 + solve(n - 1, via, to, from);
    }

    public static void main(String[] args) {
        final int disks = 3;
        HanoiStacks game = new HanoiStacks(disks);
        System.out.println(game.pegs);
        int moves = game.solve(disks, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE);
        System.out.println("Done in " + moves + " moves, optimal is " + ((1 << disks) - 1));
    }
}
