import java.util.*;

public class WaterJugs {
    static final int BIG = 5, SMALL = 3, GOAL = 4;

    static class State {
        final int a, b;

        State(int a, int b) { this.a = a; this.b = b; }

        List<State> moves() {
            int ab = Math.min(a, SMALL - b), ba = Math.min(b, BIG - a);
            return Arrays.asList(new State(BIG, b), new State(a, SMALL), new State(0, b),
                    new State(a, 0), new State(a - ab, b + ab), new State(a + ba, b - ba));
        }

        @Override
        public boolean equals(Object o) {
            if (!(o instanceof State)) return false;
            State s = (State) o;
            return a == s.a && b == s.b;
        }

        @Override
        public int hashCode() { return Objects.hash(a, b); }

        @Override
        public String toString() { return "(" + a + "," + b + ")"; }
    }

    static LinkedList<State> search(State s, Set<State> seen) {
        if (!seen.add(s)) return null;
        if (s.a == GOAL) return new LinkedList<>(Collections.singleton(s));
        for (State next : s.moves()) {
            LinkedList<State> path = search(next, seen);
            if (path != null) {
                path.addFirst(s);
                return path;
            }
        }
        return null;
    }

    public static void main(String[] args) {
        List<State> path = search(new State(0, 0), new HashSet<>());
        System.out.println(path == null ? "no solution" : path.size() - 1 + " steps: " + path);
    }
}
