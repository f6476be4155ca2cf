import java.math.BigInteger;

public class NumberRecursion {
    static BigInteger factorial(int n) {
        if (n <= 1) return BigInteger.ONE;
        return BigInteger.valueOf(n).multiply(factorial(n - 1));
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    static double power(double x, int n) {
        if (n < 0) return 1 / power(x, -n);
        if (n == 0) return 1;
        double half = power(x, n / 2);
        return n % 2 == 0 ? half * half : half * half * x;
    }

    public static void main(String[] args) {
        System.out.println("22! = " + factorial(22));
        System.out.println("gcd(1071, 462) = " + gcd(1071, 462));
        System.out.println(String.format("2^-5 = %.5f", power(2, -5)));
    }
}
