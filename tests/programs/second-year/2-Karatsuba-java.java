public class Karatsuba {

    static int digits(long x) {
        return x < 10 ? 1 : 1 + digits(x / 10);
    }

    static long multiply(long x, long y) {
        if (x < 10 || y < 10) return x * y;

        int half = Math.max(digits(x), digits(y)) / 2;
        long base = (long) Math.pow(10, half);

        long a = x / base, b = x % base;
        long c = y / base, d = y % base;

        long ac = multiply(a, c);
        long bd = multiply(b, d);
        long cross = multiply(a + b, c + d) - ac - bd;

        return ac * base * base + cross * base + bd;
    }

    public static void main(String[] args) {
        long[][] cases = { {1234, 5678}, {31415926, 27182818}, {7, 999} };
        for (long[] c : cases) {
            long got = multiply(c[0], c[1]);
            System.out.printf("%d x %d = %,d %s%n", c[0], c[1], got, got == c[0] * c[1] ? "PASS" : "FAIL");
        }
    }
}
