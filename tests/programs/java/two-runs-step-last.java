public class Towers {
    private int steps;

    void run(int n) {
        steps = 0;
        System.out.println("--- " + n + " disks ---");
        shift(n, 1, 3, 2);
    }

    void shift(int n, int from, int to, int aux) {
        if (n == 0) return;
        shift(n - 1, from, aux, to);
        steps += 1;
        System.out.println("Move disk " + n + " from tower " + from + " to tower " + to + ", step " + steps);
        shift(n - 1, aux, to, from);
    }

    public static void main(String[] args) {
        Towers towers = new Towers();
        towers.run(2);
        towers.run(3);
    }
}
