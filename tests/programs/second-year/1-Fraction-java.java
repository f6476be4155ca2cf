public class Fraction implements Comparable<Fraction> {
    private final long num;
    private final long den;

    public Fraction(long num, long den) {
        if (den == 0) {
            throw new ArithmeticException("zero denominator");
        }
        long g = gcd(Math.abs(num), Math.abs(den));
        this.num = num / g;
        this.den = den / g;
    }

    private static long gcd(long a, long b) {
        return (b == 0) ? a : gcd(b, a % b);
    }

    public Fraction plus(Fraction o) {
        return new Fraction(num * o.den + o.num * den, den * o.den);
    }

    public static Fraction harmonic(int n) {
        if (n == 1) {
            return new Fraction(1, 1);
        }
        return harmonic(n - 1).plus(new Fraction(1, n));
    }

    @Override
    public int compareTo(Fraction o) {
        return Long.compare(num * o.den, o.num * den);
    }

    @Override
    public String toString() {
        return den == 1 ? "" + num : num + "/" + den;
    }

    public static void main(String[] args) {
        Fraction two = new Fraction(4, 2);
        for (int n = 1; n <= 7; n++) {
            Fraction h = harmonic(n);
            System.out.println("H(" + n + ") = " + h + (h.compareTo(two) > 0 ? "  > " + two : ""));
        }
    }
}
