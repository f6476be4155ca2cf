import java.util.Scanner;

public class Power {
    static double power(double x, int n) {
        if (n == 0) return 1;
        if (n < 0) return 1 / power(x, -n);
        double half = power(x, n / 2);
        return n % 2 == 0 ? half * half : half * half * x;
    }

    static float harmonic(int n) {
        return n == 1 ? 1f : 1f / n + harmonic(n - 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double x = in.nextDouble();
        int n = in.nextInt();
        System.out.println(power(x, 0) + " " + power(x, n) + " " + power(x, -n));
        System.out.printf("%.3f %10.2e%n", power(x, 5), power(x, n));
        System.out.println(Math.round(power(x, 3)) + " " + Math.sqrt(x) + " " + harmonic(n));
    }
}
