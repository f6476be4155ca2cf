public class Collatz {
    /** Counts the steps from n down to 1. */
    static int steps(long n) {
        if (n == 1) return 0;
        if (n % 2 == 0) return 1 + steps(n / 2);
        return 1 + steps(3 * n + 1);
    }

    public static void main(String[] args) {
        System.out.println(steps(6));
    }
}
