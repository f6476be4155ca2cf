import java.text.DecimalFormat;

public class Bisection {
    interface RealFunction {
        double valueAt(double x);
    }

    private static final double EPSILON = 1e-6;

    public static double root(RealFunction f, double a, double b) {
        double mid = (a + b) / 2.0;
        if (b - a < EPSILON) {
            return mid;
        } else if (f.valueAt(a) * f.valueAt(mid) <= 0) {
            return root(f, a, mid);
        } else {
            return root(f, mid, b);
        }
    }

    public static double newtonSqrt(double x, double guess) {
        if (Math.abs(guess * guess - x) < EPSILON) {
            return guess;
        }
        return newtonSqrt(x, (guess + x / guess) / 2);
    }

    public static void main(String[] args) {
        DecimalFormat df = new DecimalFormat("0.0000");
        RealFunction cubic = new RealFunction() {
            public double valueAt(double x) {
                return x * x * x - x - 2;
            }
        };
        System.out.println("x^3 - x - 2 = 0 at " + df.format(root(cubic, 1, 2)));
        System.out.println("cos x = 0 at " + df.format(root(Math::cos, 0, 3)));
        System.out.println("sqrt(50) = " + df.format(newtonSqrt(50, 1)));
    }
}
