import java.math.BigInteger;

public class FastPower {
    public static double power(double x, int n) {
        if (n < 0) return 1.0 / power(x, -n);
        if (n == 0) return 1;
        double half = power(x, n / 2);
        if (n % 2 == 0) return half * half;
        return half * half * x;
    }

    public static long modPow(long b, long e, long m) {
        if (e == 0) return 1L;
        if ((e & 1) == 1) return b * modPow(b, e - 1, m) % m;
        return modPow(b * b % m, e >> 1, m);
    }

    public static BigInteger bigPow(BigInteger b, int e) {
        if (e == 0) return BigInteger.ONE;
        BigInteger h = bigPow(b.multiply(b), e / 2);
        return e % 2 == 1 ? h.multiply(b) : h;
    }

    public static void main(String[] args) {
        System.out.println("2^10 = " + power(2, 10));
        System.out.println("2^-3 = " + power(2, -3));
        System.out.printf("1.05^30 = %.4f\n", power(1.05, 30));
        System.out.println("7^222 mod 1e9+7 = " + modPow(7, 222, 1000000007L));
        System.out.println("3^100 = " + bigPow(BigInteger.valueOf(3), 100));
    }
}
