public class App {
    public static void main(String[] args) {
        Solver solver = new Solver(new Printer());
        solver.solve(3, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE);
    }
}

enum Peg { LEFT, MIDDLE, RIGHT }

interface MoveListener {
    void moved(int disk, Peg from, Peg to);
}

class Printer implements MoveListener {
    private int step;

    public void moved(int disk, Peg from, Peg to) {
        System.out.printf("Step %2d: move disk %d from %s to %s\n", ++step, disk, from, to);
    }
}

class Solver {
    private final MoveListener listener;

    Solver(MoveListener listener) {
        this.listener = listener;
    }

    void solve(int n, Peg from, Peg to, Peg spare) {
        if (n == 1) {
            listener.moved(n, from, to);
        } else {
            solve(n - 1, from, spare, to);
            listener.moved(n, from, to);
            solve(n - 1, spare, to, from);
        }
    }
}
