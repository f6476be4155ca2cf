import java.math.BigInteger;

public class Factorial {
    static int small(int n) { return n <= 1 ? 1 : n * small(n - 1); }

    static long large(int n) { return n <= 1 ? 1 : n * large(n - 1); }

    static BigInteger exact(int n) {
        if (n <= 1) return BigInteger.ONE;
        return BigInteger.valueOf(n).multiply(exact(n - 1));
    }

    public static void main(String[] args) {
        for (int n : new int[] {5, 13, 20, 21}) {
            System.out.printf("%2d %12d %,28d %s%n", n, small(n), large(n), exact(n));
        }
        System.out.println("A long holds up to " + Long.MAX_VALUE);
    }
}
